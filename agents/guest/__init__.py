"""The code that runs inside an agent's sandbox, under a different Python from netdrill's.

For `custom` that is the user's Python, which may be as old as 3.9. So this package imports nothing from netdrill, and
its modules use relative imports.
"""
