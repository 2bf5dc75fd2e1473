// One summary for each visit to a shop.
import { Duration, EventTimeSessionWindows, KafkaSink, StreamExecutionEnvironment, WatermarkStrategy } from "tidemark";

interface BaseEvent {
  userId: string;
  timestamp: number;
}
interface PageView extends BaseEvent {
  type: "page_view";
  url: string;
  referrer?: string;
}
interface Purchase extends BaseEvent {
  type: "purchase";
  amount: number;
}
type ClickEvent = PageView | Purchase;
interface Visit {
  userId: string;
  day: string;
  hour: number;
  seconds: number;
  pages: string[];
  campaign?: string;
  revenue: number;
}

const ZONE = "Europe/London";
const campaignOf = (url: string) => url.match(/[?&]utm_campaign=(?<name>[^&#]*)/)?.groups?.name;

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const visits = env
  .fromElements(
    '{"type":"page_view","userId":"u1","timestamp":1743296340000,"url":"https://shop.test/?utm_campaign=spring%20sale","referrer":"https://a.test"}',
    '{"type":"page_view","userId":"u2","timestamp":1743296460000,"url":"https://shop.test/boats/7"}',
    '{"type":"purchase","userId":"u1","timestamp":1743296500000,"amount":19.9}',
    "",
  )
  .filter((line) => line.trim().length > 0)
  .map((line) => JSON.parse(line) as ClickEvent)
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forMonotonousTimestamps<ClickEvent>().withTimestampAssigner((e) => e.timestamp),
  )
  .keyBy((e) => e.userId)
  .window(EventTimeSessionWindows.withGap(Duration.ofMinutes(30)))
  .process<Visit>((userId, ctx, events, out) => {
    const times = events.map((e) => e.timestamp);
    const start = new Date(Math.min(...times));
    const views = events.filter((e): e is PageView => e.type === "page_view");
    const campaign = views.map((v) => campaignOf(v.url)).find((name) => name !== undefined);
    let revenue = 0;
    for (const event of events) {
      switch (event.type) {
        case "purchase":
          revenue += event.amount;
          break;
      }
    }
    out.collect({
      userId,
      day: start.toLocaleDateString("en-CA", { timeZone: ZONE }),
      hour: parseInt(start.toLocaleTimeString("en-GB", { timeZone: ZONE, hour: "2-digit", hour12: false })),
      seconds: (Math.max(...times) - Math.min(...times)) / 1000,
      pages: views.map((v) => v.url.replace(/^https?:\/\/[^/]+|\?.*$/g, "")),
      campaign: campaign && decodeURIComponent(campaign),
      revenue,
    });
  });
visits.map((visit) => JSON.stringify(visit)).print();
visits.sinkTo(KafkaSink.of("events", { topic: "visits", key: (visit) => visit.userId }));
env.execute();
