import pytest

from netdrill.core.tools.readonly import is_read_only

LOOKS = """\
ip route
ip -br a | grep eth0 2>&1
ip -s link show dev eth0; ping -c 1 10.0.0.1
nft --stateless list ruleset
iptables -L -n -v
ip a s eth0; arp -n | sort
curl -s -m 3 -o /dev/null http://web0.local/
vtysh -c 'sh ip route'
kubectl -o wide -nkube-system get pods | grep dns
kubectl --request-timeout=3s --all-namespaces rollout status deploy/a
vtysh -c 'show ip bgp' -c 'show bgp summary'
systemctl status frr && cat /etc/frr/frr.conf"""
MAY_CHANGE = """\
ip link set eth0 up
ip r d default
ip -b commands
ip route; nft flush ruleset
nft 'list ruleset; flush ruleset'
iptables -F
ip l s eth0 down
ping -f 10.0.0.1 &
curl -o /etc/hosts web0.local
sysctl net.ipv4.ip_forward=0
arp -d 10.0.0.1
echo 0 > /proc/sys/net/ipv4/ip_forward
cat $(reboot)
vtysh -c 'show ip bgp' -c 'clear bgp *'
systemctl restart frr
kubectl -n get delete pods --all
kubectl rollout restart deploy/a
kubectl cluster-info dump --output-directory=/etc
tcpdump -nw /etc/frr/frr.conf
echo 'unclosed"""


@pytest.mark.parametrize("command", [*LOOKS.splitlines(), *MAY_CHANGE.splitlines()])
def test_only_commands_that_are_known_to_look_pass(command):
    assert is_read_only(command) == (command in LOOKS.splitlines())
