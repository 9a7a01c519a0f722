"""The script that starts and stops a feature's daemons."""

import pytest

from tests.support.labs import booted

pytestmark = pytest.mark.usefixtures("home")


async def test_a_service_starts_even_if_its_script_gets_the_pid_of_the_daemon_that_it_stopped():
    reuse = "sh -c 'echo $$ >/run/services/nginx.pid; exec /etc/init.d/nginx start'"
    async with booted("office_firewall") as session:
        output = await session.exec("web_server", f"systemctl stop nginx; {reuse}; curl -s localhost")
    assert "<title>" in output.text
