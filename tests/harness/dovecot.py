"""An IMAP server of our own: Dovecot 2.3, with one mailbox, in a temporary folder."""

import grp
import os
import pwd
import shutil
import signal
import subprocess
from uuid import uuid4

import trustme

from tests.harness.processes import HOST, NotInstalled, free_port
from tests.harness.stores import Store

USER, PASSWORD = "play", "p@ss/word"

_CONFIGURATION = """
protocols = imap
listen = {host}
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = home={folder}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {ssl_port}
  }}
}}
"""


class Dovecot(Store):
    """It offers STARTTLS on `port` and TLS on `ssl_port`, with a certificate of `authority`."""

    stop_signal = signal.SIGTERM

    def __init__(self, authority: trustme.CA) -> None:
        program = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")
        if not (program and subprocess.check_output([program, "--version"]).startswith(b"2.3.")):
            raise NotInstalled("Dovecot 2.3 is not installed (Debian's dovecot-imapd).")
        super().__init__()
        self.program, self.ssl_port = program, free_port()
        # Dovecot serves no mail as root.
        self.account = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
        if os.geteuid() == 0:
            self.spawning |= {"user": self.account.pw_uid, "group": self.account.pw_gid}
        for name in ("new", "cur", "tmp"):
            (self.folder / "mail" / name).mkdir(parents=True)
        certificate = authority.issue_cert(HOST).private_key_and_cert_chain_pem
        certificate.write_to_path(self.folder / "server.pem")
        (self.folder / "dovecot.conf").write_text(
            _CONFIGURATION.format(
                host=HOST,
                port=self.port,
                ssl_port=self.ssl_port,
                folder=self.folder,
                user=self.account.pw_name,
                group=grp.getgrgid(self.account.pw_gid).gr_name,
                password=PASSWORD,
            )
        )
        for path in (self.folder, *self.folder.rglob("*")):
            os.chown(path, self.account.pw_uid, self.account.pw_gid)

    def command(self) -> list[str]:
        return [self.program, "-F", "-c", str(self.folder / "dovecot.conf")]

    def deliver(self, mail: bytes) -> None:
        """As a mail server's delivery agent does, whether or not Dovecot runs."""
        draft = self.folder / "mail" / "tmp" / uuid4().hex
        draft.write_bytes(mail)
        os.chown(draft, self.account.pw_uid, self.account.pw_gid)
        draft.rename(self.folder / "mail" / "new" / draft.name)
