"""This machine's addresses on the local network."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# In the order that a home or school router is likely to use.
_PRIVATE = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn")


def addresses() -> list[str]:
    """IPv4 addresses, the one that phones can most likely reach first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, [address not in net for net in _PRIVATE], address))
    return [str(address) for *_, address in sorted(ranked)]
