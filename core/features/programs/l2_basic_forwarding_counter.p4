// Forwards by MAC along fixed paths, and counts what comes in and goes out by each port.
#include <core.p4>
#include <v1model.p4>

#include "ethernet.p4"

struct headers_t {
    ethernet_t ethernet;
    arp_t      arp;
}

struct metadata_t { }

parser Parse(packet_in packet, out headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    state start {
        packet.extract(hdr.ethernet);
        transition select(hdr.ethernet.etherType) {
            TYPE_ARP: parse_arp;
            default:  accept;
        }
    }

    state parse_arp {
        packet.extract(hdr.arp);
        transition accept;
    }
}

control Inbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(512, CounterType.packets_and_bytes) ingress_port_counter;
    ArpResponder() responder;

    action drop() {
        mark_to_drop(standard_metadata);
    }

    action forward(port_t port) {
        standard_metadata.egress_spec = port;
    }

    table dmac_forward {
        key = {
            standard_metadata.ingress_port: exact;
            hdr.ethernet.dstAddr: exact;
        }
        actions = { forward; drop; }
        default_action = drop();
    }

    apply {
        ingress_port_counter.count((bit<32>) standard_metadata.ingress_port);
        if (hdr.arp.isValid()) {
            responder.apply(hdr.ethernet, hdr.arp, standard_metadata);
        } else {
            dmac_forward.apply();
        }
    }
}

control Outbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(512, CounterType.packets_and_bytes) egress_port_counter;

    apply {
        egress_port_counter.count((bit<32>) standard_metadata.egress_port);
    }
}

control Verify(inout headers_t hdr, inout metadata_t meta) {
    apply { }
}

control Checksum(inout headers_t hdr, inout metadata_t meta) {
    apply { }
}

control Deparse(packet_out packet, in headers_t hdr) {
    apply {
        packet.emit(hdr);
    }
}

V1Switch(Parse(), Verify(), Inbound(), Outbound(), Checksum(), Deparse()) main;
