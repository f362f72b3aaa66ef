from types import SimpleNamespace as Stub

from core.monitoring import heartbeats, tasks


def test_a_worker_gives_no_sign_of_life_while_a_task_hangs(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, now, ticks = tmp_path, [0], []
    monkeypatch.setattr(tasks, "time", Stub(perf_counter=lambda: now[0]))
    timer = Stub(call_repeatedly=lambda _, tick: ticks.append(tick))
    worker = Stub(app=Stub(amqp=Stub(queues=Stub(consume_from=["steps"]))), timer=timer)
    task = Stub(name="hangs", request=Stub())
    tasks._begin(task, "1", [])
    now[0] += heartbeats.EVERY_SECONDS + 1
    tasks._Heartbeat(worker).start(worker)
    assert not heartbeats.is_fresh("steps")
    tasks._end(task, "1", "SUCCESS")
    ticks[0]()
    assert heartbeats.is_fresh("steps")
