package org.apache.flink.streaming.api.environment;

import org.apache.flink.configuration.Configuration;
import replay.CapturedJob;

/** In the test this hides Flink's class of the same name, so that a job which asks for a local cluster is replayed too. */
public class LocalStreamEnvironment extends CapturedJob {
    public LocalStreamEnvironment() {
        this(new Configuration());
    }

    public LocalStreamEnvironment(Configuration configuration) {
        super(configuration);
    }
}
