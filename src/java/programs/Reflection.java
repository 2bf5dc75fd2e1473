import java.lang.reflect.*;

public class Reflection {
    static class Base { public String id = "b"; }

    public static class Bean extends Base {
        private static final long serialVersionUID = 1L;
        private transient int count = 2;
        public double share;
        Long total;

        public Bean() {}
        Bean(long total) { this.total = 10 / total; }
        public void setShare(double share) { this.share = share; }
        public static char initial(String text) { return text.charAt(0); }
    }

    interface Attempt { Object run() throws Exception; }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception e) {
            System.out.println(e + " " + e.getCause());
        }
    }

    public static void main(String[] args) throws Exception {
        Bean bean = Bean.class.getConstructor().newInstance();
        for (Field field : bean.getClass().getDeclaredFields()) {
            field.setAccessible(true);
            show(() -> field.getName() + " " + field.getType() + " " + field.getModifiers() + Modifier.isStatic(field.getModifiers()) + field.get(bean));
        }
        for (Field field : Bean.class.getFields()) show(field::getName);
        for (Object value : new Object[] {3, 'a', 4L, "5", null}) {
            show(() -> { Bean.class.getField("share").set(bean, value); return bean.share; });
            show(() -> { Bean.class.getDeclaredField("total").set(bean, value); return bean.total; });
        }
        show(() -> Bean.class.getField("count"));
        show(() -> Bean.class.getMethod("setShare", double.class).invoke(bean, 1.5f) + " " + bean.share);
        show(() -> Bean.class.getMethod("setShare", Double.class));
        show(() -> Bean.class.getMethod("initial", String.class).invoke(null, "xy"));
        show(() -> Bean.class.getMethod("initial", String.class).invoke(null, 1));
        show(() -> Bean.class.getConstructor(long.class));
        show(() -> Bean.class.getDeclaredConstructor(long.class).newInstance(5).total);
        show(() -> Bean.class.getDeclaredConstructor(long.class).newInstance(0));
        show(() -> Class.forName("Reflection$Bean").getSuperclass());
    }
}
