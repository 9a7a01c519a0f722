"""The v1model architecture: its names, and the layout of a packet's state.

That state is one flat list. P4 has no recursion, so every field, variable and parameter has its own slot there.
"""

STANDARD_METADATA = {
    "ingress_port": 9, "egress_spec": 9, "egress_port": 9, "instance_type": 32, "packet_length": 32,
    "enq_timestamp": 32, "enq_qdepth": 19, "deq_timedelta": 32, "deq_qdepth": 19,
    "ingress_global_timestamp": 48, "egress_global_timestamp": 48,
    "mcast_grp": 16, "egress_rid": 16, "checksum_error": 1, "parser_error": 0, "priority": 3,
}  # fmt: skip
(
    INGRESS_PORT, EGRESS_SPEC, EGRESS_PORT, INSTANCE_TYPE, PACKET_LENGTH,
    ENQ_TIMESTAMP, ENQ_QDEPTH, DEQ_TIMEDELTA, DEQ_QDEPTH,
    INGRESS_TIMESTAMP, EGRESS_TIMESTAMP,
    MCAST_GRP, EGRESS_RID, CHECKSUM_ERROR, PARSER_ERROR, PRIORITY,
    FRAME,  # the frame as it arrived
    OFFSET,  # the offset of the first byte that the parser hasn't consumed
    EMITTED,  # the bytes that the deparser has emitted
    CLONE,  # a session and a field list, if a clone has been asked for
    TRUNCATE,
    FIRST_FREE,
) = range(len(STANDARD_METADATA) + 6)  # fmt: skip

ERRORS = (
    "NoError", "PacketTooShort", "NoMatch", "StackOutOfBounds", "HeaderTooShort", "ParserTimeout",
    "ParserInvalidArgument",
)  # fmt: skip
ENUMS = {
    "error": ERRORS,
    "CloneType": ("I2E", "E2E"),
    "CounterType": ("packets", "bytes", "packets_and_bytes"),
    "HashAlgorithm": ("crc16", "crc32", "csum16", "identity", "xor16"),
}
MATCH_KINDS = ("exact", "lpm", "ternary", "range", "optional", "selector")
# The blocks of V1Switch, and what each is given.
BLOCKS = {
    "parser": ("packet_in", "headers", "metadata", "standard"),
    "verify": ("headers", "metadata"),
    "ingress": ("headers", "metadata", "standard"),
    "egress": ("headers", "metadata", "standard"),
    "compute": ("headers", "metadata"),
    "deparser": ("packet_out", "headers"),
}
# The names that the architecture's own types reserve.
TAKEN = ("Parser", "VerifyChecksum", "Ingress", "Egress", "ComputeChecksum", "Deparser", "V1Switch")
LEFT_OUT = {
    "action_profile", "assert", "assume", "clone3", "crc16_custom", "crc32_custom", "digest",
    "direct_meter", "log_msg", "meter", "MeterType", "recirculate",
    "recirculate_preserving_field_list", "resubmit", "resubmit_preserving_field_list", "support_timeout",
}  # fmt: skip

DROP_PORT = 511
INGRESS_CLONE, EGRESS_CLONE, REPLICATION = 1, 2, 5  # values of instance_type
