// Every switch routes the frames that are sent to this address, which is also that of every host's gateway.
const mac_t  ROUTER_MAC = 0x020000000001;
const bit<8> PROTO_TCP  = 6;
const bit<8> PROTO_UDP  = 17;

header ports_t {
    bit<16> srcPort;
    bit<16> dstPort;
}

// Chooses the port for the address `dstAddr`. The flow's 5-tuple chooses among the members of a group.
control Router(inout ethernet_t ethernet, inout ipv4_t ipv4, in ip_t dstAddr, in bit<32> flowPorts,
               inout standard_metadata_t standard_metadata) {
    action_selector(HashAlgorithm.crc32, 32w128, 32w16) next_hops;
    direct_counter(CounterType.packets_and_bytes) route_hits;
    counter(512, CounterType.packets_and_bytes) route_misses;  // by ingress port

    action no_route() {
        route_misses.count((bit<32>) standard_metadata.ingress_port);
        mark_to_drop(standard_metadata);
    }

    action forward(mac_t mac, port_t port) {
        ethernet.srcAddr = ROUTER_MAC;
        ethernet.dstAddr = mac;
        ipv4.ttl = ipv4.ttl - 1;
        standard_metadata.egress_spec = port;
    }

    table ipv4_lpm {
        key = {
            dstAddr: lpm;
            flowPorts: selector;  // first: at the end, the CRC's last bit would ignore most of the source port
            ipv4.srcAddr: selector;
            ipv4.dstAddr: selector;
            ipv4.protocol: selector;
        }
        actions = { forward; no_route; }
        implementation = next_hops;
        counters = route_hits;
        size = 256;
        default_action = no_route();
    }

    apply {
        if (ipv4.ttl > 1 && standard_metadata.checksum_error == 0) {
            ipv4_lpm.apply();
        } else {
            mark_to_drop(standard_metadata);
        }
    }
}
