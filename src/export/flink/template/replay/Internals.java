package replay;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.apache.flink.util.ExceptionUtils;

/** Ways into the parts of Flink that have no public seam. */
final class Internals {
    private Internals() {}

    interface Replacement {
        Object call(Object[] args) throws Exception;
    }

    /** The object with some of its methods replaced, by name. */
    static <T> T override(Class<T> type, T original, Map<String, Replacement> replacements) {
        InvocationHandler handler = (proxy, method, args) -> {
            Replacement replacement = replacements.get(method.getName());
            return replacement == null ? invoke(method, original, args) : replacement.call(args);
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /** Throws whatever the method throws. */
    static Object invoke(Method method, Object target, Object... args) throws Exception {
        try {
            method.setAccessible(true);
            return method.invoke(target, args);
        } catch (InvocationTargetException e) {
            ExceptionUtils.rethrowException(e.getCause());
            throw e;
        }
    }

    @SuppressWarnings("unchecked")
    static <T> T get(Object target, String name) throws ReflectiveOperationException {
        return (T) field(target, name).get(target);
    }

    static void set(Object target, String name, Object value) throws ReflectiveOperationException {
        field(target, name).set(target, value);
    }

    static void setStatic(Class<?> type, String name, Object value) throws ReflectiveOperationException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        field.set(null, value);
    }

    private static Field field(Object target, String name) throws NoSuchFieldException {
        for (Class<?> type = target.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getName().equals(name)) continue;
                field.setAccessible(true);
                return field;
            }
        }
        throw new NoSuchFieldException(name + " is not in " + target.getClass() + ". The replay needs the Flink that it came with.");
    }
}
