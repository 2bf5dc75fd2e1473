// Functions and records that extend the script's own classes.
import {
  type Collector,
  type KeyedProcessContext,
  KeyedProcessFunction,
  type MapFunction,
  StreamExecutionEnvironment,
  type ValueState,
  ValueStateDescriptor,
} from "tidemark";

abstract class Shape {
  abstract readonly sides: number;

  constructor(public id: string) {}

  abstract area(): number;

  get label(): string {
    return `${this.id} (${this.sides})`;
  }

  describe(prefix: string, _unit = "m"): string {
    return `${prefix} ${this.label}: ${this.area()}`;
  }
}

class Circle extends Shape {
  readonly sides = 0;

  constructor(
    id: string,
    public radius: number,
  ) {
    super(id.toUpperCase());
  }

  area() {
    return 3.25 * this.radius ** 2;
  }
}

class Rectangle extends Shape {
  readonly sides = 4;

  constructor(
    id: string,
    public width: number,
    public height = 2,
  ) {
    super(id);
  }

  area() {
    return this.width * this.height;
  }

  override describe(prefix: string) {
    return `${super.describe(prefix)} [${this.width}]`;
  }
}

class Tile extends Rectangle {}

interface Sale {
  shop: string;
  cents: number;
}

/** Emits an alert when a measure grows by more than a limit. */
abstract class Growth<T, A> extends KeyedProcessFunction<string, T, A> {
  private last!: ValueState<number>;
  protected name = "growth";
  private scale = 1;

  protected constructor(protected readonly limit: number) {
    super();
  }

  protected abstract measure(value: T): number;
  protected abstract alert(value: T, growth: number, out: Collector<A>): void;

  open() {
    this.last = this.getRuntimeContext().getState(new ValueStateDescriptor<number>(this.name));
  }

  scaledBy(scale: number) {
    this.scale = scale;
    return this;
  }

  processElement(value: T, _ctx: KeyedProcessContext<string>, out: Collector<A>) {
    const [before, now] = [this.last.value() ?? 0, this.measure(value) * this.scale];
    if (now - before > this.limit) this.alert(value, now - before, out);
    this.last.update(now);
  }
}

class Sales extends Growth<Sale, string> {
  private alerts!: ValueState<number>;
  protected override name = "sales";

  constructor() {
    super(100);
  }

  override open() {
    super.open();
    this.alerts = this.getRuntimeContext().getState(new ValueStateDescriptor<number>("alerts"));
  }

  protected measure(sale: Sale) {
    return sale.cents;
  }

  protected alert(sale: Sale, growth: number, out: Collector<string>) {
    this.alerts.update((this.alerts.value() ?? 0) + 1);
    out.collect(`${this.name} ${sale.shop} +${growth} over ${this.limit}, alert ${this.alerts.value()}`);
  }
}

class PaidSales extends Sales {
  override processElement(sale: Sale, ctx: KeyedProcessContext<string>, out: Collector<string>) {
    if (sale.cents > 0) super.processElement(sale, ctx, out);
  }
}

class Areas extends Growth<Shape, Shape> {
  constructor(limit: number) {
    super(limit);
  }

  protected measure = (shape: Shape) => shape.area();

  protected alert(shape: Shape, _growth: number, out: Collector<Shape>) {
    out.collect(shape);
  }
}

// A base that is no function itself.
class Formatter {
  #calls = 0;

  constructor(protected readonly prefix: string) {}

  protected format(text: string) {
    return `${this.prefix}${++this.#calls} ${text}`;
  }
}

class Describe extends Formatter implements MapFunction<Shape, string> {
  map(shape: Shape) {
    if (shape instanceof Circle) return this.format(`radius ${shape.radius}`);
    return this.format(shape.describe(shape instanceof Tile ? "tile" : `${(shape as Rectangle).height} high`));
  }
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const sales = env.fromElements<Sale>({ shop: "a", cents: 500 }, { shop: "a", cents: 0 }, { shop: "a", cents: 550 });
sales
  .keyBy((sale) => sale.shop)
  .process(new Sales().scaledBy(2))
  .print("sales");
sales
  .keyBy((sale) => sale.shop)
  .process(new PaidSales())
  .print("paid");

const shapes = env.fromElements<Shape>(
  new Circle("c", 2),
  new Rectangle("r", 2, 3),
  new Tile("r", 4),
  new Tile("r", 1),
);
shapes
  .keyBy((shape) => shape.id)
  .process(new Areas(5))
  .print("areas");
shapes.map(new Describe("#")).print("described");
shapes
  .filter((shape) => shape instanceof Rectangle)
  .map((shape): Shape => (shape.area() > 5 ? new Circle(shape.id, 1) : shape))
  .keyBy("id")
  .map((shape) => shape.describe("now"))
  .print("replaced");
env.execute();
