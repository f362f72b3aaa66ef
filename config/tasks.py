from celery import shared_task


@shared_task
def prune_broker() -> None:
    # Imported here so that processes on Redis never load SQLAlchemy.
    from config import embedded_broker

    embedded_broker.prune()
