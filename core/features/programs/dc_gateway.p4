// A gateway, spine or leaf of a routed fabric with a load balancer, ECN marking and in-band telemetry (INT).
// Every switch runs this program, and its table entries decide what it does.
#include <core.p4>
#include <v1model.p4>

#define MAX_HOPS 6

#include "ethernet.p4"

#include "ipv4.p4"

#include "ecmp.p4"

#include "balancer.p4"

const bit<16> TYPE_TELEMETRY = 0x88B5;
const bit<16> TYPE_TUNNEL    = 0x88B6;
const bit<8>  PROTO_ICMP     = 1;
const bit<16> REPORT_PORT    = 54321;
const bit<32> REPORT_SESSION = 1;
const bit<32> INGRESS_CLONE  = 1;
const bit<16> HOP_BYTES      = 22;
const bit<16> QUOTED_BYTES   = 24;  // of the packet in a report: its IPv4 header and its ports

// The latest hop comes first.
header telemetry_t { bit<16> hops; bit<16> etherType; }
header hop_t {
    bit<16> switchId;
    bit<16> ingressPort;
    bit<16> egressPort;
    bit<16> queueDepth;
    bit<32> latency;    // microseconds
    bit<32> sentBytes;  // by the egress port, ever
    bit<48> timestamp;  // microseconds
}
// Carries a packet for the virtual address to a backend, which has that address too and replies directly.
header tunnel_t { ip_t backend; }
header report_t { bit<16> srcPort; bit<16> dstPort; bit<16> totalLen; bit<16> checksum; bit<16> hops; }
header icmp_t { bit<8> kind; bit<8> code; bit<16> checksum; bit<32> rest; }
header tcp_t { bit<32> seqNo; bit<32> ackNo; bit<8> offset; bit<8> flags; }

struct headers_t {
    ethernet_t      ethernet;
    arp_t           arp;
    ipv4_t          reportIp;
    report_t        report;
    telemetry_t     telemetry;
    hop_t[MAX_HOPS] hops;
    tunnel_t        tunnel;
    ipv4_t          ipv4;
    icmp_t          icmp;
    ipv4_t          quoted;  // in an ICMP error that this switch sends
    ports_t         ports;
    tcp_t           tcp;
}

struct metadata_t {
    @field_list(1) port_t ingressPort;
    @field_list(1) port_t egressPort;
    bit<16> hopsLeft;
    bit<32> flowPorts;
    bit<1>  toHost;
}

parser Parse(packet_in packet, out headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    state start {
        packet.extract(hdr.ethernet);
        transition select(hdr.ethernet.etherType) {
            TYPE_IPV4:      parse_ipv4;
            TYPE_TUNNEL:    parse_tunnel;
            TYPE_TELEMETRY: parse_telemetry;
            TYPE_ARP:       parse_arp;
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
        transition after_hop;
    }

    state after_hop {
        transition select(meta.hopsLeft, hdr.telemetry.etherType) {
            (0, TYPE_TUNNEL): parse_tunnel;
            (0, _):           parse_ipv4;
            default:          parse_hop;
        }
    }

    state parse_hop {
        packet.extract(hdr.hops.next);
        meta.hopsLeft = meta.hopsLeft - 1;
        transition after_hop;
    }

    state parse_tunnel {
        packet.extract(hdr.tunnel);
        transition parse_ipv4;
    }

    state parse_ipv4 {
        packet.extract(hdr.ipv4);
        transition select(hdr.ipv4.fragment & 0x3FFF, hdr.ipv4.protocol) {
            (0, PROTO_ICMP): parse_icmp;
            (0, PROTO_TCP):  parse_ports;
            (0, PROTO_UDP):  parse_ports;
            default:         accept;
        }
    }

    state parse_icmp {
        packet.extract(hdr.icmp);
        transition accept;
    }

    state parse_ports {
        packet.extract(hdr.ports);
        meta.flowPorts = hdr.ports.srcPort ++ hdr.ports.dstPort;
        transition select(hdr.ipv4.protocol) {
            PROTO_TCP: parse_tcp;
            default:   accept;
        }
    }

    state parse_tcp {
        packet.extract(hdr.tcp);
        transition accept;
    }
}

control Inbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(512, CounterType.packets_and_bytes) port_in;
    counter(512, CounterType.packets) syn_in;  // by ingress port
    direct_counter(CounterType.packets) icmp_acl_hits;
    ArpResponder() responder;
    Balancer() balancer;
    Router() router;
    bit<16> vipMtu;

    action balance(bit<16> mtu) {
        vipMtu = mtu;
    }

    table lb_vip {
        key = { hdr.ipv4.dstAddr: exact; }
        actions = { balance; NoAction; }
        default_action = NoAction();
    }

    // Turns the packet into ICMP's "fragmentation needed". The checksum covers the header and what it quotes.
    action too_big() {
        hdr.quoted = hdr.ipv4;
        hdr.ipv4 = { 4, 5, 0, 56, 1, 0, 64, PROTO_ICMP, 0, hdr.quoted.dstAddr, hdr.quoted.srcAddr };
        bit<32> first = meta.flowPorts;
        bit<32> second = hdr.tcp.seqNo;
        if (hdr.icmp.isValid()) {
            first = hdr.icmp.kind ++ hdr.icmp.code ++ hdr.icmp.checksum;
            second = hdr.icmp.rest;
        }
        hdr.ports = { first[31:16], first[15:0] };
        hdr.tcp = { second, 0, 0, 0 };
        hdr.icmp = { 3, 4, 0, (bit<32>) vipMtu };
        hash(hdr.icmp.checksum, HashAlgorithm.csum16, 16w0, { hdr.icmp, hdr.quoted, first, second }, 32w0x10000);
        hdr.ethernet.etherType = TYPE_IPV4;
        hdr.telemetry.setInvalid();
        hdr.hops.pop_front(MAX_HOPS);
        meta.flowPorts = 0;
        truncate(14 + 56);
    }

    action deny() {
        mark_to_drop(standard_metadata);
        exit;
    }

    table icmp_acl {
        key = { hdr.icmp.kind: exact; hdr.icmp.code: exact; }
        actions = { deny; NoAction; }
        counters = icmp_acl_hits;
        default_action = NoAction();
    }

    action source() { }

    table int_source {
        key = { standard_metadata.ingress_port: exact; }
        actions = { source; NoAction; }
        default_action = NoAction();
    }

    apply {
        port_in.count((bit<32>) standard_metadata.ingress_port);
        if (hdr.arp.isValid()) {
            responder.apply(hdr.ethernet, hdr.arp, standard_metadata);
            return;
        }
        if (!hdr.ipv4.isValid() || hdr.ethernet.dstAddr != ROUTER_MAC) {
            deny();
        }
        bool isSyn = hdr.tcp.isValid() && (hdr.tcp.flags & 0x12) == 0x02;
        if (isSyn) {
            syn_in.count((bit<32>) standard_metadata.ingress_port);
        }
        bool mayTurnBack = false;
        if (!hdr.tunnel.isValid() && lb_vip.apply().hit) {
            mayTurnBack = true;
            if (hdr.ipv4.totalLen > vipMtu && hdr.ipv4.fragment[14:14] == 1) {
                too_big();
            } else {
                hdr.tunnel = { 0 };
                balancer.apply(hdr.ipv4.srcAddr, meta.flowPorts, isSyn, hdr.tcp.flags[0:0] == 1,
                               standard_metadata.ingress_global_timestamp, hdr.tunnel.backend);
                if (hdr.telemetry.isValid()) {
                    hdr.telemetry.etherType = TYPE_TUNNEL;
                } else {
                    hdr.ethernet.etherType = TYPE_TUNNEL;
                }
            }
        }
        if (hdr.icmp.isValid()) {
            icmp_acl.apply();
        }
        ip_t routeTo = hdr.tunnel.isValid() ? hdr.tunnel.backend : hdr.ipv4.dstAddr;
        router.apply(hdr.ethernet, hdr.ipv4, routeTo, meta.flowPorts, standard_metadata);
        if (standard_metadata.egress_spec == standard_metadata.ingress_port && !mayTurnBack) {
            deny();  // it would loop
        }
        meta.ingressPort = standard_metadata.ingress_port;
        meta.egressPort = standard_metadata.egress_spec;
        if (hdr.ethernet.dstAddr != ROUTER_MAC) {
            meta.toHost = 1;
            if (hdr.telemetry.isValid()) {
                clone_preserving_field_list(CloneType.I2E, REPORT_SESSION, 1);
            }
        } else if (hdr.ipv4.identification[3:0] == 0 && !hdr.telemetry.isValid() && int_source.apply().hit) {
            hdr.telemetry = { 0, hdr.ethernet.etherType };  // one packet in 16 is sampled
            hdr.ethernet.etherType = TYPE_TELEMETRY;
        }
    }
}

control Outbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(512, CounterType.packets_and_bytes) port_out;
    counter(512, CounterType.packets) ecn_marked;
    counter(512, CounterType.packets) int_no_room;
    register<bit<32>>(512) sent_bytes;
    bit<32> port = (bit<32>) standard_metadata.egress_port;
    bit<32> sent;
    bit<16> room = 0xFFFF;

    action mark_above(bit<19> threshold) {
        if (standard_metadata.enq_qdepth > threshold) {
            hdr.ipv4.diffserv[1:0] = 3;
            ecn_marked.count(port);
        }
    }

    table ecn_threshold {
        key = { standard_metadata.egress_port: exact; }
        actions = { mark_above; NoAction; }
        default_action = NoAction();
    }

    action limit(bit<16> mtu) {
        room = mtu;
    }

    table int_mtu {
        key = { standard_metadata.egress_port: exact; }
        actions = { limit; NoAction; }
        default_action = NoAction();
    }

    action add_hop(bit<16> switchId) {
        hdr.telemetry.hops = hdr.telemetry.hops + 1;
        hdr.hops.push_front(1);
        hdr.hops[0] = { switchId, (bit<16>) meta.ingressPort, (bit<16>) meta.egressPort,
                        (bit<16>) standard_metadata.enq_qdepth, standard_metadata.deq_timedelta, sent,
                        standard_metadata.egress_global_timestamp };
    }

    table int_transit {
        actions = { add_hop; NoAction; }
        default_action = NoAction();
    }

    action report(ip_t reporterIp, mac_t mac, ip_t collectorIp) {
        bit<16> udpLen = 8 + 2 + hdr.telemetry.hops * HOP_BYTES + QUOTED_BYTES;
        hdr.ethernet = { mac, 16w0x0200 ++ reporterIp, TYPE_IPV4 };
        hdr.reportIp = { 4, 5, 0, 20 + udpLen, 0, 0, 64, PROTO_UDP, 0, reporterIp, collectorIp };
        hash(hdr.reportIp.hdrChecksum, HashAlgorithm.csum16, 16w0, { hdr.reportIp }, 32w0x10000);
        hdr.report = { REPORT_PORT, REPORT_PORT, udpLen, 0, hdr.telemetry.hops };
        hdr.telemetry.setInvalid();
        hdr.tunnel.setInvalid();
        truncate((bit<32>) udpLen + 14 + 20);
    }

    table int_report {
        actions = { report; NoAction; }
        default_action = NoAction();
    }

    action remove_telemetry() {
        hdr.ethernet.etherType = hdr.tunnel.isValid() ? TYPE_TUNNEL : TYPE_IPV4;
        hdr.telemetry.setInvalid();
        hdr.hops.pop_front(MAX_HOPS);
    }

    apply {
        port_out.count(port);
        sent_bytes.read(sent, (bit<32>) meta.egressPort);
        if (standard_metadata.instance_type == INGRESS_CLONE) {
            int_transit.apply();
            int_report.apply();
            return;
        }
        sent_bytes.write(port, sent + standard_metadata.packet_length);
        if (hdr.ipv4.isValid() && hdr.ipv4.diffserv[1:0] != 0) {
            ecn_threshold.apply();
        }
        if (meta.toHost == 1) {
            hdr.tunnel.setInvalid();
            remove_telemetry();
        } else if (hdr.telemetry.isValid()) {
            int_mtu.apply();
            if (hdr.ipv4.totalLen + 8 + (hdr.telemetry.hops + 1) * HOP_BYTES > room) {
                int_no_room.count(port);
                remove_telemetry();
            } else {
                int_transit.apply();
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
