"""What runs inside an agent's sandbox, in another Python. For `custom` that is the user's, which may be as old as 3.9.

So it imports nothing of netdrill's, and its modules import each other by relative names.
"""
