title: The intranet is gone, but the server is up
lab: internet_edge
ticket: |
  Staff get an error when they open intranet.shop.example. The web team says that their server is running, and that
  they have changed nothing. The shop itself is fine.
change:
- node: inside_dns
  file: /etc/bind/db.shop.example
  replace: intranet IN A 10.20.0.3
  with: intranet IN A 10.20.0.30
summary: the record for the intranet was changed to 10.20.0.30, for a server move that never took place
answer:
  causes: [dns_record_error]
hints:
- Try the site by its name, and then by its address.
- Ask the staff's resolver for the name, and compare its answer with the design record.
- Read the zone file on inside_dns.
lesson: |
  Test by name and by address before you look at any router. If only the name fails, the path is sound, and you have
  ruled out most of the network in two commands.
