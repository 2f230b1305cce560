SELECT
  session_id AS id,
  t.converted,
  DATE(s.session_start) AS visited,
  DATE(MIN(o.order_at)) AS bought
FROM obvious AS t
JOIN sessions AS s USING (session_id)
JOIN orders AS o USING (customer_id)
WHERE o.order_at < s.session_start
GROUP BY id, t.converted, visited
ORDER BY id
