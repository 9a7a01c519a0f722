title: The shop works every other time
lab: internet_edge
ticket: |
  About half of all visits to the shop end in a 502 error, from inside and from outside. Reloading the page often
  helps. Both of the shop's web servers say that they are healthy.
change:
- node: load_balancer
  file: /etc/nginx/nginx.conf
  replace: server 10.20.0.7 max_fails=0;
  with: server 10.20.0.7:8080 max_fails=0;
- node: load_balancer
  file: /etc/nginx/nginx.conf
  replace: proxy_connect_timeout 1s;
  with: proxy_connect_timeout 1s; proxy_next_upstream off;
summary: one member of the pool was given port 8080, on which it doesn't listen, and retries were turned off
answer:
  causes: [web_config_error]
hints:
- A failure rate of one in two suggests one of two equal paths or servers.
- Fetch the page from each of the shop's web servers directly, and then read the load balancer's log.
- Look at the ports of the pool's members in nginx.conf on load_balancer.
lesson: |
  The share of requests that fail tells you how many members there are, and how many are bad. A server's own health
  says nothing about how the balancer reaches it.
