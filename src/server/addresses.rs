//! The laptop's own addresses, and which of them phones are likeliest to reach.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// A tunnel may hold the default route, and still leads to no phone in the room.
const TUNNELS: [&str; 7] = ["tun", "utun", "wg", "ppp", "tailscale", "zt", "ipsec"];
/// Windows names an adapter in words, which have one of these somewhere.
const TUNNEL_WORDS: [&str; 7] = ["vpn", "wintun", "wireguard", "nordlynx", "zerotier", "clash", "anyconnect"];
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxd"];

/// The address from which the default route leaves. Connecting a UDP socket sends nothing.
fn on_default_route() -> Option<IpAddr> {
    const KEPT_FOR_EXAMPLES: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((KEPT_FOR_EXAMPLES, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Those of interfaces that are up, with the likeliest to be the hall's Wi-Fi first.
pub(super) fn own_addresses() -> Vec<Ipv4Addr> {
    let (interfaces, default) = (if_addrs::get_if_addrs().unwrap_or_default(), on_default_route());
    let ranked =
        interfaces.iter().filter(|each| each.is_oper_up() && !each.is_loopback()).filter_map(|interface| {
            let (IpAddr::V4(address), name) = (interface.ip(), interface.name.to_lowercase()) else {
                return None;
            };
            let is_named = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
            let is_unusual = (is_named(&VIRTUAL), !address.is_private(), address.octets()[0] != 192);
            let is_tunnel = is_named(&TUNNELS) || TUNNEL_WORDS.iter().any(|word| name.contains(word));
            Some(((is_tunnel, Some(interface.ip()) != default, is_unusual), address))
        });
    let mut ranked = Vec::from_iter(ranked);
    ranked.sort_unstable();
    ranked.dedup_by_key(|(_, address)| *address);
    ranked.into_iter().map(|(_, address)| address).collect()
}
