package replay;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.streaming.api.operators.SourceOperator;

/** A source for which the replay emits. Its reader asks for no splits, so the sequence is never read. */
@SuppressWarnings({"rawtypes", "unchecked"})
class SilentSource extends NumberSequenceSource {
    SilentSource() {
        super(0, 0);
    }

    static <T> ReaderOutput<T> outputOf(Subtask subtask) throws Exception {
        subtask.read();
        return ((Reader) subtask.<SourceOperator>head().getSourceReader()).output;
    }

    @Override
    public SourceReader createReader(SourceReaderContext context) {
        return new Reader();
    }

    private static final class Reader implements SourceReader {
        ReaderOutput output;

        @Override
        public InputStatus pollNext(ReaderOutput output) {
            this.output = output;
            return InputStatus.NOTHING_AVAILABLE;
        }

        @Override
        public CompletableFuture<Void> isAvailable() {
            return new CompletableFuture<>();
        }

        @Override
        public List snapshotState(long checkpointId) {
            return List.of();
        }

        @Override
        public void start() {}

        @Override
        public void addSplits(List splits) {}

        @Override
        public void pauseOrResumeSplits(Collection toPause, Collection toResume) {}

        @Override
        public void notifyNoMoreSplits() {}

        @Override
        public void close() {}
    }
}
