import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*;
{{source}}

class JudgeDriver {
    public static void main(String[] unused) throws Throwable {
        var lines = java.nio.file.Files.readAllLines(java.nio.file.Path.of("case"));
        Class<?> owner = Class.forName("{{owner}}".isEmpty() ? "JudgeBare" : "{{owner}}");
        for (var method : owner.getDeclaredMethods()) {
            if (!method.getName().equals("{{name}}") || method.getParameterCount() != lines.size()) continue;
            Object[] arguments = new Object[lines.size()];
            for (int at = 0; at < arguments.length; at++) {
                var numbers = java.util.Arrays.stream(lines.get(at).split(" ")).mapToInt(Integer::parseInt);
                Class<?> type = method.getParameterTypes()[at];
                arguments[at] = type.isArray() ? numbers.toArray()
                    : Iterable.class.isAssignableFrom(type) ? new java.util.ArrayList<>(numbers.boxed().toList())
                    : numbers.sum();
            }
            method.setAccessible(true);
            try {
                Object answer = method.invoke(create(owner), arguments);
                java.nio.file.Files.writeString(java.nio.file.Path.of("answer"), String.valueOf(answer));
            } catch (java.lang.reflect.InvocationTargetException thrown) {
                Throwable cause = thrown.getCause();
                int own = Math.max(cause.getStackTrace().length - thrown.getStackTrace().length, 0);
                cause.setStackTrace(java.util.Arrays.copyOf(cause.getStackTrace(), own));
                throw cause;
            }
            System.exit(0);
        }
    }

    /** An inner class needs an object of the class around it. */
    static Object create(Class<?> type) throws Exception {
        Class<?> outer = java.lang.reflect.Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        var constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
