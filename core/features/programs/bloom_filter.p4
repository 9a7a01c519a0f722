// Routes IPv4, and cuts off heavy TCP flows, which a counting Bloom filter finds.
#include <core.p4>
#include <v1model.p4>

#define FILTER_CELLS 4096
#define PACKET_THRESHOLD 1000

#include "ethernet.p4"

#include "ipv4.p4"

header tcp_t {
    bit<16> srcPort;
    bit<16> dstPort;
    bit<64> sequences;
    bit<14> offsetAndFlags;
    bit<1>  syn;
    bit<1>  fin;
}

struct headers_t {
    ethernet_t ethernet;
    arp_t      arp;
    ipv4_t     ipv4;
    tcp_t      tcp;
}

struct metadata_t { }

parser Parse(packet_in packet, out headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    state start {
        packet.extract(hdr.ethernet);
        transition select(hdr.ethernet.etherType) {
            TYPE_ARP:  parse_arp;
            TYPE_IPV4: parse_ipv4;
            default:   accept;
        }
    }

    state parse_arp {
        packet.extract(hdr.arp);
        transition accept;
    }

    state parse_ipv4 {
        packet.extract(hdr.ipv4);
        transition select(hdr.ipv4.protocol, hdr.ipv4.fragment[12:0]) {
            (6, 0):  parse_tcp;
            default: accept;
        }
    }

    state parse_tcp {
        packet.extract(hdr.tcp);
        transition accept;
    }
}

control Inbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    register<bit<32>>(FILTER_CELLS) bloom_filter;
    ArpResponder() responder;

    action drop() {
        mark_to_drop(standard_metadata);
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

    // A SYN starts its flow's count again, so that the filter doesn't fill up.
    action count_in(in bit<32> cell, out bit<32> packets) {
        bloom_filter.read(packets, cell);
        packets = hdr.tcp.syn == 1 ? 1 : packets + 1;
        bloom_filter.write(cell, packets);
    }

    apply {
        if (hdr.arp.isValid()) {
            responder.apply(hdr.ethernet, hdr.arp, standard_metadata);
        } else if (!hdr.ipv4.isValid() || standard_metadata.checksum_error == 1 || hdr.ipv4.ttl <= 1) {
            drop();
        } else {
            ipv4_lpm.apply();
            if (hdr.tcp.isValid()) {
                bit<96> flow = hdr.ipv4.srcAddr ++ hdr.ipv4.dstAddr ++ hdr.tcp.srcPort ++ hdr.tcp.dstPort;
                bit<32> cell;
                bit<32> first;
                bit<32> second;
                hash(cell, HashAlgorithm.crc16, 32w0, { flow }, (bit<32>) FILTER_CELLS);
                count_in(cell, first);
                hash(cell, HashAlgorithm.crc32, 32w0, { flow }, (bit<32>) FILTER_CELLS);
                count_in(cell, second);
                if (first > PACKET_THRESHOLD && second > PACKET_THRESHOLD) {
                    drop();
                }
            }
        }
    }
}

control Outbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    apply { }
}

#include "checksums.p4"

control Deparse(packet_out packet, in headers_t hdr) {
    apply {
        packet.emit(hdr);
    }
}

V1Switch(Parse(), Verify(), Inbound(), Outbound(), Checksum(), Deparse()) main;
