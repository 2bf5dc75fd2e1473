package replay;

import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.SourceOperatorFactory;

/** The playground's setting that asks a generator for a watermark after every record. */
record PerRecordWatermarks<T>(WatermarkStrategy<T> strategy) implements WatermarkStrategy<T> {
    static void applyTo(StreamNode node) throws ReflectiveOperationException {
        Object factory = node.getOperatorFactory();
        Object owner = factory instanceof SourceOperatorFactory ? factory : FlinkRelease.watermarkAssignerIn(factory);
        if (owner != null) {
            WatermarkStrategy<?> original = Internals.get(owner, "watermarkStrategy");
            Internals.set(owner, "watermarkStrategy", new PerRecordWatermarks<>(original));
        }
    }

    @Override
    public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        return strategy.createTimestampAssigner(context);
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return strategy.getAlignmentParameters();
    }

    @Override
    public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        WatermarkGenerator<T> generator = strategy.createWatermarkGenerator(context);
        return new WatermarkGenerator<>() {
            @Override
            public void onEvent(T record, long timestamp, WatermarkOutput output) {
                generator.onEvent(record, timestamp, output);
                generator.onPeriodicEmit(output);
            }

            @Override
            public void onPeriodicEmit(WatermarkOutput output) {
                generator.onPeriodicEmit(output);
            }
        };
    }
}
