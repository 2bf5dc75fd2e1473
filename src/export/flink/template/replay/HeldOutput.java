package replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntUnaryOperator;
import org.apache.flink.runtime.io.network.api.StopMode;
import org.apache.flink.runtime.io.network.api.writer.ResultPartitionWriter;
import org.apache.flink.runtime.io.network.partition.ResultPartition;
import org.apache.flink.runtime.jobgraph.IntermediateDataSetID;
import org.apache.flink.util.function.RunnableWithException;
import org.apache.flink.util.function.ThrowingConsumer;

/** Holds back what a subtask sends along one edge, so that the replay decides which input is read first. */
final class HeldOutput {
    /** An element starts with its length and a tag. The tags of records are 0 and 1. */
    private static final int TAG = Integer.BYTES;
    private static final int LARGEST_PIECE = 2048;

    final ResultPartitionWriter writer;
    /** Where a record goes, given where Flink's partitioner would send it. */
    IntUnaryOperator route = channel -> channel;

    private final ResultPartition real;
    private final Queue<RunnableWithException> held = new ArrayDeque<>();

    HeldOutput(ResultPartitionWriter original) {
        real = (ResultPartition) original;
        writer = Internals.override(ResultPartitionWriter.class, real, Map.of(
                "emitRecord", args -> {
                    ByteBuffer element = (ByteBuffer) args[0];
                    int channel = element.get(TAG) <= 1 ? route.applyAsInt((int) args[1]) : (int) args[1];
                    return hold(element, piece -> real.emitRecord(piece, channel));
                },
                "broadcastRecord", args -> hold((ByteBuffer) args[0], real::broadcastRecord),
                "notifyEndOfData", args -> held.add(() -> real.notifyEndOfData((StopMode) args[0]))));
    }

    boolean writes(IntermediateDataSetID dataSet) {
        return real.getPartitionId().getPartitionId().getIntermediateDataSetID().equals(dataSet);
    }

    /** Flink's rebalance starts at a random channel, and the playground's at the first. */
    void startAtFirstChannel() {
        int count = real.getNumberOfSubpartitions();
        route = first -> {
            route = channel -> Math.floorMod(channel - first, count);
            return 0;
        };
    }

    /** Sends one piece at a time, and has the receivers read it. */
    void release(RunnableWithException read) throws Exception {
        while (!held.isEmpty()) {
            held.poll().run();
            real.flushAll();
            // At the start, a channel may not be connected yet.
            do {
                read.run();
            } while (real.getSizeOfQueuedBuffersUnsafe() > 0);
        }
    }

    /** In pieces, since nobody would free the buffers for a large record while this thread waits for them. */
    private Void hold(ByteBuffer element, ThrowingConsumer<ByteBuffer, IOException> send) {
        while (element.hasRemaining()) {
            byte[] piece = new byte[Math.min(element.remaining(), LARGEST_PIECE)];
            element.get(piece);
            held.add(() -> send.accept(ByteBuffer.wrap(piece)));
        }
        return null;
    }
}
