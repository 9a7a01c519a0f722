"""netdrill's library of troubleshooting skills for agents. They teach method, and name no lab, node or case."""
