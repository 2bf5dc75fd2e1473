// Error rate and slowest request of each endpoint, per minute, from nginx's log.
import {
  Duration,
  StreamExecutionEnvironment,
  toTimestamp,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

interface Request {
  ip: string;
  method: string;
  endpoint: string;
  query: Record<string, string>;
  status: number;
  seconds: number;
  ts: number;
}

const LINE =
  /^(?<remote_addr>\S+) - \S+ \[(?<time_local>[^\]]+)\] "(?<method>[A-Z]+) (?<uri>\S+) HTTP\/[\d.]+" (?<status>\d{3}) (?<request_time>[\d.]+)$/;

function parseQuery(search = ""): Record<string, string> {
  const query: Record<string, string> = {};
  for (const pair of search.split("&").filter(Boolean)) {
    const [key, value = ""] = pair.split("=");
    try {
      query[decodeURIComponent(key)] = decodeURIComponent(value.replace(/\+/g, " "));
    } catch (e) {
      query[key] = `${e}`;
    }
  }
  return query;
}

function parseLine(line: string): Request | undefined {
  const m = LINE.exec(line);
  if (!m) return undefined;
  const { remote_addr: ip, time_local, method, uri, status, request_time } = m.groups!;
  const [path, search] = uri.split("?");
  return {
    ip,
    method,
    endpoint: path.replace(/\/(\d+|[0-9a-f]{8})(?=\/|$)/g, (_, id) => (/^\d+$/.test(id) ? "/:id" : "/:hash")),
    query: parseQuery(search),
    status: parseInt(status, 10),
    seconds: parseFloat(request_time),
    ts: toTimestamp(time_local, { format: "dd/MMM/yyyy:HH:mm:ss Z" }),
  };
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .fromElements(
    '10.0.0.1 - - [09/Mar/2025:06:59:01 +0000] "GET /users/12?q=high+tide&x=%E6 HTTP/1.1" 200 0.25',
    '10.0.0.2 - bob [09/Mar/2025:06:59:30 +0000] "GET /users/77 HTTP/1.1" 503 1.5',
    "\\x16\\x03\\x01",
    '10.0.0.1 - - [09/Mar/2025:07:00:10 +0000] "POST /carts/00ab12ef/items?q=%E6%BD%AE HTTP/2.0" 201 0.031',
  )
  .flatMap<Request>((line, out) => {
    const request = parseLine(line);
    if (request) out.collect(request);
  })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forBoundedOutOfOrderness<Request>(Duration.ofSeconds(5)).withTimestampAssigner((r) => r.ts),
  )
  .keyBy((r) => `${r.method} ${r.endpoint}`)
  .window(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
  .process<string>((endpoint, ctx, requests, out) => {
    const errors = requests.filter((r) => r.status >= 500).length;
    out.collect(
      JSON.stringify({
        endpoint,
        minute: new Date(ctx.window().getStart()).toLocaleString("sv-SE", { timeZone: "America/New_York" }),
        errorRate: +(errors / requests.length).toFixed(3),
        slowest: Math.max(...requests.map((r) => r.seconds)),
        visitors: new Set(requests.map((r) => r.ip)).size,
        searches: requests.flatMap((r) => r.query.q ?? []),
      }),
    );
  })
  .print();
env.execute();
