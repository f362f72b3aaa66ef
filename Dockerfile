FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 BELLPOST_DATA_DIR=/var/lib/bellpost
WORKDIR /app

COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --system --create-home --home-dir "$BELLPOST_DATA_DIR" bellpost

COPY manage.py .
COPY accounts accounts
COPY config config
COPY decks decks
COPY games games
COPY docs/clamor.md docs/clash.md docs/

USER bellpost
EXPOSE 8000
CMD ["uvicorn", "config.asgi:application", "--host=0.0.0.0", "--lifespan=off", "--http=config.http_protocol:Protocol", "--no-proxy-headers", "--timeout-graceful-shutdown=3"]
