"""Drivers for the software that routers and switches run: FRR, SR Linux, Open vSwitch and BMv2."""
