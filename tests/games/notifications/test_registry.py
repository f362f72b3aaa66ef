from pkgutil import iter_modules

from accounts.models import MailPreferences
from accounts.models.deliveries import Topic
from games.notifications import kinds
from games.notifications.registry import KINDS


def test_every_kind_is_listed_once_and_every_topic_has_a_kind():
    modules = [module.name for module in iter_modules(kinds.__path__, f"{kinds.__name__}.")]
    assert sorted(type(kind).__module__ for kind in KINDS) == modules
    stored_whole = {Topic.ACCOUNT, Topic.WEBHOOK_OFF, Topic.MODERATION}
    assert sorted(kind.topic for kind in KINDS) == sorted(set(Topic) - stored_whole)


def test_each_kind_names_a_real_preference_and_tags_its_payload_with_its_topic():
    for kind in KINDS:
        assert not kind.mail_switch or getattr(MailPreferences(), kind.mail_switch) is True
        assert kind.push_switch in (None, f"push_{kind.mail_switch}")
        assert bool(kind.payload_type) == ("." in kind.topic)
        assert not kind.payload_type or kind.payload_type.__struct_config__.tag == kind.topic
