"""Running `manage.py simulate` in process."""

from io import StringIO

from django.core.management import call_command


def simulate(line):
    out = StringIO()
    call_command("simulate", *line.split(), stdout=out)
    return out.getvalue()
