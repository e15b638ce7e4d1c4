import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*;
{{source}}

class JudgeDriver {
    public static void main(String[] unused) throws Throwable {
        int count = read(0).length - 1;
        Class<?> owner = Class.forName("{{owner}}".isEmpty() ? "JudgeBare" : "{{owner}}");
        var method = java.util.Arrays.stream(owner.getDeclaredMethods())
            .filter(it -> it.getName().equals("{{name}}") && it.getParameterCount() == count).findFirst().get();
        method.setAccessible(true);
        boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
        var answers = new java.io.PrintStream(new java.io.FileOutputStream("answers"), true, "UTF-8");
        answers.println();
        for (int number = 0; new java.io.File("case-" + number).exists(); number++) {
            String[] lists = read(number);
            Object[] arguments = new Object[count];
            for (int at = 0; at < count; at++) {
                var numbers = java.util.Arrays.stream(lists[at].split(" ")).filter(it -> !it.isEmpty()).mapToInt(Integer::parseInt);
                Class<?> type = method.getParameterTypes()[at];
                arguments[at] = type.isArray() ? numbers.toArray()
                    : Iterable.class.isAssignableFrom(type) ? new java.util.ArrayList<>(numbers.boxed().toList())
                    : numbers.sum();
            }
            try {
                answers.println(String.valueOf(method.invoke(isStatic ? null : create(owner), arguments)).replace('\n', ' '));
            } catch (java.lang.reflect.InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
        System.exit(0);
    }

    static String[] read(int number) throws java.io.IOException {
        return java.nio.file.Files.readString(java.nio.file.Path.of("case-" + number)).split(";", -1);
    }

    /** An inner class needs an object of the class around it. */
    static Object create(Class<?> type) throws Exception {
        Class<?> outer = java.lang.reflect.Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        var constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
