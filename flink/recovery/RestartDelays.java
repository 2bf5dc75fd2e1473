import java.lang.reflect.Constructor;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.apache.flink.runtime.executiongraph.failover.*;
import org.apache.flink.util.clock.ManualClock;

/** Prints random strategies, each with the times of some failures and the delay that Flink chose after each. */
public class RestartDelays {
    static RestartBackoffTimeStrategy create(Class<?> type, Object... arguments) throws Exception {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return (RestartBackoffTimeStrategy) constructor.newInstance(arguments);
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            ManualClock clock = new ManualClock();
            int count = 1 + random.nextInt(5);
            long delay = 1 + random.nextInt(5), span = 1 + random.nextInt(12);
            double multiplier = 1.25 + random.nextInt(4) / 4.0;
            RestartBackoffTimeStrategy strategy;
            String rule;
            if (round % 10 == 0) {
                strategy = create(FixedDelayRestartBackoffTimeStrategy.class, count - 1, delay);
                rule = "'fixed-delay','attempts':%d,'delay':%d".formatted(count - 1, delay);
            } else if (round % 2 == 0) {
                strategy = create(FailureRateRestartBackoffTimeStrategy.class, clock, count, span * count, delay);
                rule = "'failure-rate','failures':%d,'interval':%d,'delay':%d".formatted(count, span * count, delay);
            } else {
                strategy = create(ExponentialDelayRestartBackoffTimeStrategy.class, clock, delay, delay + 6, multiplier, span, 0.0, count);
                rule = "'exponential-delay','initialBackoff':%d,'maxBackoff':%d,'multiplier':%s,'resetThreshold':%d,'attempts':%d"
                        .formatted(delay, delay + 6, multiplier, span, count);
            }
            StringJoiner times = new StringJoiner(","), delays = new StringJoiner(",");
            for (int failure = 0; failure < 10; failure++) {
                clock.advanceTime(1 + random.nextInt(10), TimeUnit.MILLISECONDS);
                strategy.notifyFailure(new Exception());
                times.add("" + clock.absoluteTimeMillis());
                delays.add(strategy.canRestart() ? "" + strategy.getBackoffTime() : "null");
                if (!strategy.canRestart()) break;
                clock.advanceTime(strategy.getBackoffTime(), TimeUnit.MILLISECONDS);
            }
            System.out.println("[{'kind':%s},[%s],[%s]]".formatted(rule, times, delays).replace('\'', '"'));
        }
    }
}
