import type { Generator } from "./generator.ts";

/** Java makes the cases itself, from a `Random` that has the case's seed. Each line shows what it was given. */
const MEMBERS = String.raw`
static Random random;

static String pick(String choices) {
    String[] all = choices.split(" ", -1);
    return all[random.nextInt(all.length)];
}

static String some(int most, String choices) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(most + 1); count > 0; count--) text.append(pick(choices));
    return text.toString();
}

static void show(String given, Callable<?> call) {
    String result;
    try {
        result = String.valueOf(call.call());
    } catch (Exception e) {
        result = e.getClass().getSimpleName() + ": " + e.getMessage();
    }
    System.out.println((given + " -> " + result).replace("\n", "\\n").replace("\r", "\\r").replaceAll("[^ -~]", "?"));
}

static long anyLong() {
    return random.nextLong() >> random.nextInt(64);
}

static BigDecimal anyDecimal() {
    String digits = random.nextInt(6) == 0 ? some(30, "0 1 2 3 4 5 6 7 8 9") : some(5, "0 0 1 2 4 5 5 9 9");
    return new BigDecimal(new BigInteger(pick("  -") + "0" + digits), random.nextInt(12) - 3);
}

static double anyDouble() {
    switch (random.nextInt(12)) {
        case 0: return Double.parseDouble(pick("NaN Infinity -Infinity -0.0 0 4.9e-324 1e23 2e-3"));
        case 1: return Double.longBitsToDouble(random.nextLong());
        case 2: return anyLong();
        case 3: return random.nextDouble() * 1000;
        default: return Double.parseDouble(anyDecimal().toString());
    }
}

static Object anyValue(String conversion) {
    int kind = random.nextInt(11);
    if (random.nextInt(10) > 0 && "doxX".contains(conversion)) kind = random.nextInt(4);
    else if (random.nextInt(10) > 0 && "feEgG".contains(conversion)) kind = 4 + random.nextInt(4);
    switch (kind) {
        case 0: return (int) anyLong();
        case 1: return anyLong();
        case 2: return (byte) anyLong();
        case 3: return anyDecimal().unscaledValue();
        case 4: return (float) anyDouble();
        case 5: return anyDecimal();
        case 6: case 7: return anyDouble();
        case 8: return pick("text a ");
        case 9: return 'c';
        default: return random.nextBoolean() ? null : Boolean.FALSE;
    }
}

static void formats() {
    String conversion = pick("d d d f f f f e E g G x X o s s S b c h % n q D");
    String flags = (random.nextBoolean() ? "" : some(2, "- - 0 0 , , + ( # _ <")).replace('_', ' ');
    String width = flags.matches(".*[-0].*") && random.nextInt(9) > 0 ? pick("1 8 14") : pick("  3 12");
    String precision = "feEgGs".contains(conversion) || random.nextInt(20) == 0 ? pick(" .0 .1 .2 .2 .3 .10 .20") : "";
    String pattern = "[%" + pick("         1$ 2$") + flags + width + precision + conversion + "]";
    Object value = anyValue(conversion);
    show("format " + pattern + " " + value, () -> String.format(pattern, value));
}

static void decimalFormats() {
    String pattern = random.nextInt(6) == 0 ? some(6, "# # 0 0 , . E0 ; ' % - x")
            : pick("   $ '#' -") + pick(" # 0 00 #0 ##0 #,### #,##0 ,##,#0 0,000") + pick(" . .0 .00 .# .## .0## .000000")
                    + pick("     E0 E00") + pick("    % ‰ x''") + pick("      ;(#)");
    RoundingMode mode = random.nextBoolean() ? RoundingMode.HALF_EVEN : RoundingMode.values()[random.nextInt(8)];
    Object value = random.nextInt(3) > 0 ? (Object) anyDouble() : random.nextBoolean() ? (Object) anyLong() : anyDecimal();
    String text = some(6, "1 25 0 , . - E % $ x");
    show("decimal " + pattern + " " + mode + " " + value, () -> {
        DecimalFormat format = new DecimalFormat(pattern);
        format.setRoundingMode(mode);
        return format.format(value) + (pattern.isEmpty() ? "" : " " + format.toPattern());
    });
    show("parse " + pattern + " " + text, () -> new DecimalFormat(pattern).parse(text));
}

static String anyPattern(int depth) {
    StringBuilder pattern = new StringBuilder();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
        if (depth > 0 && random.nextInt(3) == 0)
            pattern.append(pick("( ( ( (?: (?: (?= (?! (?> (?i:")).append(anyPattern(depth - 1)).append(")");
        else pattern.append(pick("a a b B 1 , . \\d \\w \\W \\s [ab] [^a] [a-c&&[^b]] [\\d,] \\p{Upper} \\Q.\\E"));
        if (random.nextBoolean()) pattern.append(pick("* + + ? {2} {1,2} {0,}")).append(pick("    ? +"));
        if (random.nextInt(5) == 0) pattern.append(pick("| | | ^ $ \\b \\B \\1 (?<=a) (?<!\\d) (?m) \\Z"));
    }
    return pattern.toString();
}

static void patterns() {
    String pattern = random.nextInt(6) == 0 ? some(5, "a b ( ) [ ] { } 1 , * + ? \\ - ^ | < p") : anyPattern(2);
    String text = some(8, "a a a b b B 1 , . \n");
    show("regex " + pattern + " on " + text, () -> {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        StringBuilder found = new StringBuilder();
        while (matcher.find()) {
            found.append(matcher.start()).append("-").append(matcher.end());
            for (int group = 1; group <= matcher.groupCount(); group++) found.append("/").append(matcher.group(group));
            found.append(" ");
        }
        return found + Arrays.toString(text.split(pattern)) + " " + text.matches(pattern) + " " + text.replaceAll(pattern, "<$0>");
    });
}

static Object operate(String name, BigDecimal a, BigDecimal b, int n, MathContext context) {
    BigInteger x = a.unscaledValue(), y = b.unscaledValue();
    switch (name) {
        case "add": return a.add(b) + " " + a.subtract(b, context);
        case "multiply": return a.multiply(b) + " " + a.multiply(b, context);
        case "divide": return a.divide(b);
        case "divideRounded": return a.divide(b, context);
        case "divideScaled": return a.divide(b, n, context.getRoundingMode());
        case "remainder": return Arrays.toString(a.divideAndRemainder(b));
        case "setScale": return a.setScale(n, context.getRoundingMode());
        case "pow": return a.pow(n, context);
        case "sqrt": return a.sqrt(context);
        case "move": return a.movePointLeft(n) + " " + a.movePointRight(n) + " " + a.stripTrailingZeros() + " " + a.round(context);
        case "text": return a.toPlainString() + " " + a.toEngineeringString() + " " + a.precision() + " " + a.hashCode() + " " + a.compareTo(b);
        case "convert": return a.doubleValue() + " " + a.floatValue() + " " + a.longValue() + " " + a.intValue() + " " + new BigDecimal(a.doubleValue());
        case "exact": return a.intValueExact();
        case "bits": return x.xor(y).shiftLeft(n).toString(16) + " " + x.bitLength() + " " + x.bitCount() + " " + Arrays.toString(x.toByteArray()) + " " + x.isProbablePrime(50);
        default: return x.gcd(y) + " " + x.divide(y) + " " + x.modPow(BigInteger.valueOf(n), y) + " " + x.sqrt();
    }
}

static void bigNumbers() {
    String name = pick("add multiply divide divideRounded divideScaled remainder setScale pow sqrt move text convert exact bits modular");
    BigDecimal a = anyDecimal(), b = anyDecimal();
    int n = random.nextInt(10) - 3;
    MathContext context = new MathContext(Integer.parseInt(pick("0 1 2 3 7 16 34")), RoundingMode.values()[random.nextInt(8)]);
    show("big " + name + " " + a + " " + b + " " + n + " " + context.getPrecision() + " " + context.getRoundingMode(), () -> operate(name, a, b, n, context));
}
`;

/** Format strings, patterns of `DecimalFormat`, regular expressions, and operations on big numbers. */
export const text: Generator = {
  name: "texts",
  imports: ["java.math.*", "java.text.*", "java.util.concurrent.Callable", "java.util.regex.*"],
  members: MEMBERS,
  makeCase: (choices) => `random = new Random(${choices.integer(0, 2 ** 31 - 1)});
for (int round = 0; round < 4; round++) { formats(); decimalFormats(); patterns(); bigNumbers(); }`,
};
