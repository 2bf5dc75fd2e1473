import java.io.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;

/** Scanners, byte buffers, writers, data streams and addresses. */
public class Buffers {
    public static void main(String[] args) throws Exception {
        read();
    }

    static void read() throws Exception {
        attempt(() -> {
            Scanner s = new Scanner("12 apples 3.5\n true 9999999999 rest of line\nlast");
            show(s.hasNextInt(), s.nextInt(), s.hasNextInt(), s.next(), s.nextDouble(), s.nextBoolean(), s.nextLong(), s.nextLine(), s.hasNextLine(), s.nextLine(), s.hasNext(), s.hasNextLine());
            s.next();
        });
        attempt(() -> {
            try (Scanner s = new Scanner("a, b,,c,").useDelimiter(",\\s*")) { List<String> l = new ArrayList<>(); while (s.hasNext()) l.add(s.next()); show(l); }
        });
        attempt(() -> new Scanner("x").nextInt());
        attempt(() -> new Scanner("").nextLine());
        attempt(() -> new Scanner("99999999999").nextInt());
        attempt(() -> show(new Scanner("1,234 b c").nextInt(), new Scanner(",a,,b").useDelimiter(",").tokens().toList(), new Scanner(new ByteArrayInputStream("a b\nc".getBytes()), "UTF-8").useDelimiter("\\A").next(), new Scanner(new StringReader("1.50")).nextBigDecimal()));
        attempt(() -> {
            ByteBuffer b = ByteBuffer.allocate(32);
            b.putLong(-2L).putInt(258).putShort((short) 7).put((byte) 1).putDouble(1.5).put("hi".getBytes());
            show(b.toString(), b.remaining(), Arrays.toString(b.array()));
            b.flip();
            show(b.getLong(), b.getInt(), b.getShort(), b.get(), b.getDouble(), b.getInt(8), StandardCharsets.UTF_8.decode(b), b.hasRemaining());
            b.get();
        });
        attempt(() -> {
            show(ByteBuffer.wrap(new byte[] {1, 0, 0, 0}).order(ByteOrder.LITTLE_ENDIAN).getInt(), ByteBuffer.wrap(new byte[] {1, 2, 3}, 1, 2).hashCode(), ByteBuffer.wrap(new byte[] {1}).equals(ByteBuffer.allocate(1).put((byte) 1).flip()));
            ByteBuffer.allocate(2).putInt(1);
        });
        attempt(() -> {
            StringWriter w = new StringWriter();
            PrintWriter pw = new PrintWriter(w);
            pw.printf("%d-", 1);
            pw.println("x");
            new RuntimeException("boom").printStackTrace(pw);
            pw.flush();
            show(w.toString().lines().limit(2).toList());
        });
        attempt(() -> {
            ByteArrayOutputStream o = new ByteArrayOutputStream();
            DataOutputStream d = new DataOutputStream(o);
            d.writeInt(5);
            d.writeUTF("é");
            d.writeLong(7);
            d.writeDouble(2);
            d.writeBoolean(true);
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(o.toByteArray()));
            show(o.size(), in.readInt(), in.readUTF(), in.readLong(), in.readDouble(), in.readBoolean());
            in.readInt();
        });
        attempt(() -> {
            java.net.URI u = java.net.URI.create("https://h.example:8/a/b?x=1&y=2#f");
            show(u.getHost(), u.getPath(), u.getQuery(), u.getPort(), u.getScheme(), u.getFragment(), u);
        });
        attempt(() -> {
            java.net.URL u = new java.net.URL("http://h.example/a?x=1");
            show(u.getHost(), u.getPath(), u.getQuery(), u.getProtocol(), u.getPort(), u.getFile());
        });
    }

    interface Step {
        void run() throws Exception;
    }

    static void attempt(Step step) {
        try {
            step.run();
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
