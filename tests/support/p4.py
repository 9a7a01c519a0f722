"""Small P4 programs, run on frames with no lab."""

import json
import tempfile
from pathlib import Path

from netdrill.core.features.softswitch.commands import Commands, execute
from netdrill.core.features.softswitch.compiler import compile_file
from netdrill.core.features.softswitch.pipeline import Pipeline

TEMPLATE = """#include <core.p4>
#include <v1model.p4>
header h_t {{ {fields} }}
header tag_t {{ bit<1> last; bit<7> value; }}
{top}
struct H {{ h_t h; tag_t[3] tags; }}
struct M {{ @field_list(1) bit<8> kept; bit<8> lost; }}
parser P(packet_in p, out H hdr, inout M m, inout standard_metadata_t s) {{ {parser} }}
control V(inout H hdr, inout M m) {{ apply {{ {verify} }} }}
control I(inout H hdr, inout M m, inout standard_metadata_t s) {{ {local}
    apply {{ s.egress_spec = 1; {ingress} }} }}
control E(inout H hdr, inout M m, inout standard_metadata_t s) {{ apply {{ {egress} }} }}
control C(inout H hdr, inout M m) {{ apply {{ {compute} }} }}
control D(packet_out p, in H hdr) {{ apply {{ p.emit(hdr); }} }}
V1Switch(P(), V(), I(), E(), C(), D()) main;
"""
LINES = {"fields": 3, "top": 5, "parser": 8, "local": 10, "ingress": 11}
_USUAL = dict.fromkeys(("top", "verify", "local", "ingress", "egress", "compute"), "") | {
    "fields": "bit<8> a; bit<8> b;",
    "parser": "state start { p.extract(hdr.h); transition accept; }",
}


def source(**parts):
    return TEMPLATE.format(**_USUAL | parts)


def compiled(text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "t.p4")).write_bytes(text if isinstance(text, bytes) else text.encode())
        return json.loads(json.dumps(compile_file(path)))


class Switch:
    def __init__(self, **parts):
        self.pipeline = Pipeline(compiled(source(**parts)))

    def __call__(self, *octets):
        """What goes out, as ports and lists of bytes."""
        return [(port, list(frame)) for port, frame in self.pipeline.process(bytes(octets), 7)]

    def tell(self, *lines):
        return "\n".join(execute(Commands(self.pipeline, None), line) for line in lines)
