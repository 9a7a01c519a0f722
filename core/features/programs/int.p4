// In-band telemetry. A leaf marks a sample of what its hosts send across the fabric, and each switch adds a record to
// a marked packet. The last leaf takes the records out, and sends them to the collector in a clone, as a UDP report.
#include <core.p4>
#include <v1model.p4>

#define MAX_HOPS 6

#include "ethernet.p4"

#include "ipv4.p4"

const bit<16> TYPE_TELEMETRY = 0x88B5;
const bit<16> REPORT_PORT    = 54321;
const bit<32> REPORT_SESSION = 1;
const bit<32> INGRESS_CLONE  = 1;
const bit<32> ROOM_FOR_HOPS  = 1300;   // the longest frame that is marked
const bit<48> SAMPLE_GAP     = 50000;  // microseconds between marks, on each port
const bit<32> QUOTED_BYTES   = 24;     // of the packet in a report: its IPv4 header and its ports

header udp_t {
    bit<16> srcPort;
    bit<16> dstPort;
    bit<16> totalLen;
    bit<16> checksum;
}

header telemetry_t {
    bit<16> hops;
}

header hop_t {
    bit<16> switchId;
    bit<16> ingressPort;
    bit<16> egressPort;
    bit<16> queueDepth;
    bit<32> latency;    // microseconds
    bit<32> sentBytes;  // by the egress port, ever
    bit<48> timestamp;  // microseconds
}
const bit<16> HOP_BYTES = 22;

struct headers_t {
    ethernet_t      ethernet;
    arp_t           arp;
    ipv4_t          ipv4;  // of a report
    udp_t           udp;
    telemetry_t     telemetry;
    hop_t[MAX_HOPS] hops;  // the latest first
}

struct metadata_t {
    @field_list(1) port_t ingressPort;
    @field_list(1) port_t egressPort;
    bit<16> hopsLeft;
    bit<1>  toHost;
}

parser Parse(packet_in packet, out headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    state start {
        packet.extract(hdr.ethernet);
        transition select(hdr.ethernet.etherType) {
            TYPE_ARP:       parse_arp;
            TYPE_TELEMETRY: parse_telemetry;
            default:        accept;
        }
    }

    state parse_arp {
        packet.extract(hdr.arp);
        transition accept;
    }

    state parse_telemetry {
        packet.extract(hdr.telemetry);
        meta.hopsLeft = hdr.telemetry.hops;
        transition parse_hop;
    }

    state parse_hop {
        packet.extract(hdr.hops.next);
        meta.hopsLeft = meta.hopsLeft - 1;
        transition select(meta.hopsLeft) {
            0:       accept;
            default: parse_hop;
        }
    }
}

control Inbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    register<bit<48>>(512) last_marked;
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

    action source() { }

    table int_source {
        key = { standard_metadata.ingress_port: exact; }
        actions = { source; NoAction; }
        default_action = NoAction();
    }

    action sink() {
        meta.toHost = 1;
    }

    table int_sink {
        key = { standard_metadata.egress_spec: exact; }
        actions = { sink; NoAction; }
        default_action = NoAction();
    }

    apply {
        if (hdr.arp.isValid()) {
            responder.apply(hdr.ethernet, hdr.arp, standard_metadata);
            return;
        }
        dmac_forward.apply();
        meta.ingressPort = standard_metadata.ingress_port;
        meta.egressPort = standard_metadata.egress_spec;
        if (int_sink.apply().hit) {
            if (hdr.telemetry.isValid()) {
                clone_preserving_field_list(CloneType.I2E, REPORT_SESSION, 1);
            }
        } else if (hdr.ethernet.etherType == TYPE_IPV4 && standard_metadata.packet_length <= ROOM_FOR_HOPS) {
            if (int_source.apply().hit) {
                bit<48> last;
                last_marked.read(last, (bit<32>) meta.ingressPort);
                if (standard_metadata.ingress_global_timestamp - last > SAMPLE_GAP) {
                    last_marked.write((bit<32>) meta.ingressPort, standard_metadata.ingress_global_timestamp);
                    hdr.ethernet.etherType = TYPE_TELEMETRY;
                    hdr.telemetry.setValid();
                    hdr.telemetry.hops = 0;
                }
            }
        }
    }
}

control Outbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    register<bit<32>>(512) sent_bytes;
    bit<32> sent;

    action add_hop(bit<16> switchId) {
        hdr.telemetry.hops = hdr.telemetry.hops + 1;
        hdr.hops.push_front(1);
        hdr.hops[0].setValid();
        hdr.hops[0].switchId = switchId;
        hdr.hops[0].ingressPort = (bit<16>) meta.ingressPort;
        hdr.hops[0].egressPort = (bit<16>) meta.egressPort;
        hdr.hops[0].queueDepth = (bit<16>) standard_metadata.deq_qdepth;
        hdr.hops[0].latency = standard_metadata.deq_timedelta;
        hdr.hops[0].sentBytes = sent;
        hdr.hops[0].timestamp = standard_metadata.egress_global_timestamp;
    }

    table int_transit {
        actions = { add_hop; NoAction; }
        default_action = NoAction();
    }

    action report(ip_t reporter, mac_t mac, ip_t collector) {
        bit<16> udpLen = 8 + 2 + hdr.telemetry.hops * HOP_BYTES + (bit<16>) QUOTED_BYTES;
        hdr.ethernet.dstAddr = mac;
        hdr.ethernet.etherType = TYPE_IPV4;
        hdr.ipv4.setValid();
        hdr.ipv4 = { 4, 5, 0, 20 + udpLen, 0, 0, 64, 17, 0, reporter, collector };
        hdr.udp.setValid();
        hdr.udp = { REPORT_PORT, REPORT_PORT, udpLen, 0 };
        truncate((bit<32>) udpLen + 14 + 20);
    }

    table int_report {
        actions = { report; NoAction; }
        default_action = NoAction();
    }

    apply {
        bool isReport = standard_metadata.instance_type == INGRESS_CLONE;
        if (hdr.arp.isValid()) {
            return;
        }
        sent_bytes.read(sent, (bit<32>) meta.egressPort);
        if (!isReport) {
            sent = sent + standard_metadata.packet_length;
            sent_bytes.write((bit<32>) meta.egressPort, sent);
        }
        if (!hdr.telemetry.isValid()) {
            return;
        }
        if (meta.toHost == 1) {
            hdr.ethernet.etherType = TYPE_IPV4;
            hdr.telemetry.setInvalid();
            hdr.hops.pop_front(MAX_HOPS);
        } else {
            int_transit.apply();
            if (isReport) {
                int_report.apply();
            }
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
