import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a class on the files input, output and errors. The arguments are a mode, the class and its
 * method. The mode "once" runs it once; "serve" runs it for each line of standard input, each time
 * with its static fields fresh, and replies with an exit code.
 */
public final class CandygameHarness {
    private static final String SERVING = "candygame.serving";

    private CandygameHarness() {}

    /** Stands in for System.exit, so that a program that ends well does not end the harness. */
    public static void exit(int code) {
        if (code == 0 && Boolean.getBoolean(SERVING)) {
            throw new Error(SERVING);
        }
        System.exit(code);
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("once")) {
            System.exit(run(arguments[1], arguments[2]));
        }
        System.setProperty(SERVING, "true");
        InputStream requests = System.in;
        PrintStream replies = System.out;
        while (requests.read() >= 0) {
            replies.println("exit " + run(arguments[1], arguments[2]));
        }
    }

    private static int run(String className, String methodName) throws Exception {
        URL[] here = {new File(".").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(here, ClassLoader.getSystemClassLoader().getParent());
                InputStream input = new BufferedInputStream(new FileInputStream("input"));
                PrintStream output = new PrintStream(new FileOutputStream("output", true));
                PrintStream errors = new PrintStream(new FileOutputStream("errors", true))) {
            System.setIn(input);
            System.setOut(output);
            System.setErr(errors);
            int exitCode = 0;
            ThreadGroup threads = Thread.currentThread().getThreadGroup();
            List<Thread> earlier = running(threads);
            try {
                Class<?> type = loader.loadClass(className);
                if (methodName.equals("main")) {
                    Method main = type.getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } else {
                    answerEachLine(type, methodName, input, output);
                }
            } catch (InvocationTargetException thrown) {
                if (!SERVING.equals(thrown.getCause().getMessage())) {
                    report(thrown.getCause(), errors);
                    exitCode = 1;
                }
            } catch (Exception | LinkageError thrown) {
                report(thrown, errors);
                exitCode = 1;
            }
            // Programs often do their work in a thread of their own, for its larger stack.
            for (Thread thread : running(threads)) {
                if (!earlier.contains(thread) && !thread.isDaemon()) {
                    thread.join();
                }
            }
            return exitCode;
        }
    }

    private static List<Thread> running(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 16];
        return Arrays.asList(threads).subList(0, group.enumerate(threads));
    }

    private static void report(Throwable thrown, PrintStream errors) {
        errors.println(thrown);
        Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*|CandygameHarness"))
                .limit(4)
                .forEach(frame -> errors.println("    at " + frame));
    }

    private static void answerEachLine(Class<?> type, String name, InputStream input, PrintStream output)
            throws Exception {
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}

            @Override
            public void write(byte[] ignored, int start, int length) {}
        }));
        Method method = Arrays.stream(type.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name) && candidate.getParameterCount() == 1)
                .filter(candidate -> !candidate.getParameterTypes()[0].isPrimitive())
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(name));
        method.setAccessible(true);
        BufferedReader lines = new BufferedReader(new InputStreamReader(input, "UTF-8"));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Object solver = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                solver = constructor.newInstance();
            }
            output.println(text(method.invoke(solver, row(method, line.split(" ")))));
        }
    }

    /** The values as the array or list that the method takes. */
    private static Object row(Method method, String[] words) {
        boolean isLong = method.getGenericParameterTypes()[0].getTypeName().matches(".*[lL]ong.*");
        List<Object> values = new ArrayList<>();
        for (String word : words) {
            values.add(isLong ? (Object) Long.valueOf(word) : (Object) Integer.valueOf(word));
        }
        Class<?> element = method.getParameterTypes()[0].getComponentType();
        if (element == null) {
            return values;
        }
        Object array = Array.newInstance(element, values.size());
        for (int index = 0; index < values.size(); index++) {
            Array.set(array, index, values.get(index));
        }
        return array;
    }

    private static String text(Object answer) {
        if (answer instanceof Double || answer instanceof Float) {
            double number = ((Number) answer).doubleValue();
            return Double.isFinite(number) ? new BigDecimal(number).toPlainString() : answer.toString();
        }
        return Arrays.deepToString(new Object[] {answer}).replaceAll("[\\[\\],]", "").replace('\n', ' ');
    }
}
