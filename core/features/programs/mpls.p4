// Segment routing. A border switch gives a packet one label for each link of its path, over the explicit null.
// Each switch takes the top label off, and the far border routes what is left by its IPv4 address.
#include <core.p4>
#include <v1model.p4>

#define CONST_MAX_LABELS 10

#include "ethernet.p4"

#include "ipv4.p4"

typedef bit<20> label_t;

const bit<16> TYPE_MPLS = 0x8847;
const label_t EXPLICIT_NULL = 0;

header mpls_t {
    label_t label;
    bit<3>  trafficClass;
    bit<1>  bottom;
    bit<8>  ttl;
}

struct headers_t {
    ethernet_t               ethernet;
    arp_t                    arp;
    mpls_t[CONST_MAX_LABELS] mpls;
    ipv4_t                   ipv4;
}

struct metadata_t { }

parser Parse(packet_in packet, out headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    state start {
        packet.extract(hdr.ethernet);
        transition select(hdr.ethernet.etherType) {
            TYPE_ARP:  parse_arp;
            TYPE_MPLS: parse_mpls;
            TYPE_IPV4: parse_ipv4;
            default:   accept;
        }
    }

    state parse_arp {
        packet.extract(hdr.arp);
        transition accept;
    }

    state parse_mpls {
        packet.extract(hdr.mpls.next);
        transition select(hdr.mpls.last.bottom) {
            1:       parse_ipv4;
            default: parse_mpls;
        }
    }

    state parse_ipv4 {
        packet.extract(hdr.ipv4);
        transition accept;
    }
}

control Inbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(1, CounterType.packets) parser_errors;
    ArpResponder() responder;

    action drop() {
        mark_to_drop(standard_metadata);
    }

    action set_is_ingress_border() { }

    table check_is_ingress_border {
        key = {
            standard_metadata.ingress_port: exact;
            hdr.ethernet.dstAddr: exact;  // the gateway's
        }
        actions = { set_is_ingress_border; NoAction; }
        default_action = NoAction();
    }

    action push(in label_t label, in bit<1> bottom) {
        hdr.mpls.push_front(1);
        hdr.mpls[0].setValid();
        hdr.mpls[0].label = label;
        hdr.mpls[0].trafficClass = 0;
        hdr.mpls[0].bottom = bottom;
        hdr.mpls[0].ttl = 64;
    }

    action push_path(label_t first, label_t second, label_t third, label_t fourth) {
        hdr.ethernet.etherType = TYPE_MPLS;
        push(EXPLICIT_NULL, 1);
        push(fourth, 0);
        push(third, 0);
        push(second, 0);
        push(first, 0);
    }

    table fec_to_label {
        key = {
            standard_metadata.ingress_port: exact;
            hdr.ipv4.dstAddr: lpm;
        }
        actions = { push_path; NoAction; }
        default_action = NoAction();
    }

    action mpls_forward(port_t port) {
        standard_metadata.egress_spec = port;
        hdr.mpls.pop_front(1);
    }

    table mpls_tbl {
        key = { hdr.mpls[0].label: exact; }
        actions = { mpls_forward; drop; }
        default_action = drop();
    }

    action ipv4_forward(mac_t mac, port_t port) {
        standard_metadata.egress_spec = port;
        hdr.ethernet.dstAddr = mac;
        hdr.ipv4.ttl = hdr.ipv4.ttl - 1;
    }

    table ipv4_lpm {
        key = { hdr.ipv4.dstAddr: lpm; }
        actions = { ipv4_forward; drop; }
        default_action = drop();
    }

    apply {
        if (standard_metadata.parser_error != error.NoError) {
            parser_errors.count(0);
            drop();
        } else if (hdr.arp.isValid()) {
            responder.apply(hdr.ethernet, hdr.arp, standard_metadata);
        } else if (!hdr.ipv4.isValid() || standard_metadata.checksum_error == 1 || hdr.ipv4.ttl <= 1) {
            drop();
        } else {
            if (check_is_ingress_border.apply().hit) {
                fec_to_label.apply();
            }
            if (hdr.mpls[0].isValid() && hdr.mpls[0].label != EXPLICIT_NULL) {
                mpls_tbl.apply();
            } else {
                ipv4_lpm.apply();
            }
        }
    }
}

control Outbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    action is_egress_border() {
        hdr.mpls.pop_front(1);
        hdr.ethernet.etherType = TYPE_IPV4;
    }

    table check_is_egress_border {
        key = { standard_metadata.egress_port: exact; }
        actions = { is_egress_border; NoAction; }
        default_action = NoAction();
    }

    apply {
        if (hdr.mpls[0].isValid()) {
            check_is_egress_border.apply();
        }
    }
}

#include "checksums.p4"

control Deparse(packet_out packet, in headers_t hdr) {
    apply {
        packet.emit(hdr);
    }
}

V1Switch(Parse(), Verify(), Inbound(), Outbound(), Checksum(), Deparse()) main;
