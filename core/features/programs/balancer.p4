const bit<48> TRANSIT_US = 50000;  // how long a new connection keeps its backend while it waits to be learnt
const bit<48> LINGER_US  = 1000000;  // how long it keeps its cell after a FIN

// Chooses the backend of a TCP connection. The pool deals flows out anew about four times a second, as if it were
// being updated, so a connection survives only if it is pinned. It may be pinned in any of four cells.
control Balancer(in ip_t client, in bit<32> flowPorts, in bool isSyn, in bool isFin, in bit<48> now,
                 inout ip_t backend) {
    register<bit<64>>(256) lb_conn_table;  // the client's address, and the two ports
    register<ip_t>(256)    lb_conn_backend;
    register<bit<48>>(256) lb_conn_opened;
    register<bit<48>>(256) lb_conn_expires;
    register<bit<1>>(256)  lb_conn_closing;
    counter(1, CounterType.packets) lb_table_full;
    bit<32> cells;
    bit<48> learning;
    bit<48> idle;
    bit<32> flowHash;
    bit<1>  bucket;
    bit<32> own = 256;
    bit<32> free = 256;

    action configure(bit<16> capacity, bit<32> learningMs, bit<32> idleMs) {
        cells = (bit<32>) capacity;
        learning = (bit<48>) learningMs * 1000;
        idle = (bit<48>) idleMs * 1000;
    }

    table lb_settings {
        actions = { configure; }
        default_action = configure(256, 5, 10000);
    }

    action use(ip_t backendIp) {
        backend = backendIp;
    }

    table lb_pool {
        key = { bucket: exact; }
        actions = { use; NoAction; }
        default_action = NoAction();
    }

    action look_in(bit<8> way) {
        bit<32> cell;
        bit<64> holder;
        bit<48> expires;
        hash(cell, HashAlgorithm.identity, 32w0, { way }, cells);
        lb_conn_table.read(holder, cell);
        lb_conn_expires.read(expires, cell);
        if (expires <= now) {
            free = cell;
        } else if (holder == client ++ flowPorts) {
            own = cell;
        }
    }

    apply {
        lb_settings.apply();
        hash(flowHash, HashAlgorithm.crc32, 32w0, { client, flowPorts }, 64w0x100000000);
        bucket = (bit<1>) (flowHash >> now[21:18]);
        lb_pool.apply();
        look_in(flowHash[7:0]);
        look_in(flowHash[15:8]);
        look_in(flowHash[23:16]);
        look_in(flowHash[31:24]);
        if (own < 256) {
            bit<48> opened;
            lb_conn_opened.read(opened, own);
            if (now - opened < TRANSIT_US || now - opened >= learning) {
                lb_conn_backend.read(backend, own);
            }
            bit<1> isClosing;
            lb_conn_closing.read(isClosing, own);
            if (isFin || (isClosing == 1 && !isSyn)) {
                lb_conn_closing.write(own, 1);
                lb_conn_expires.write(own, now + LINGER_US);
            } else {
                lb_conn_closing.write(own, 0);
                lb_conn_expires.write(own, now + idle);
            }
        } else if (isSyn && free < 256) {
            lb_conn_table.write(free, client ++ flowPorts);
            lb_conn_backend.write(free, backend);
            lb_conn_opened.write(free, now);
            lb_conn_closing.write(free, 0);
            lb_conn_expires.write(free, now + idle);
        } else if (isSyn) {
            lb_table_full.count(0);
        }
    }
}
