import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import weka.associations.Apriori;
import weka.core.Instances;

/**
 * Runs Weka's Apriori many times in one JVM. weka_driver.py is the other end.
 *
 * <p>A line in holds a file and flags. A line out holds "done" or "refused", the seconds spent in
 * reading and in mining, and what Weka printed, in Base64. Tabs separate the fields.
 */
public class WekaDriver {
    public static void main(String[] arguments) throws Exception {
        PrintStream answers = System.out;
        // With -R and -V, Weka logs there. It is no part of the report.
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        BufferedReader jobs =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String job = jobs.readLine(); job != null; job = jobs.readLine()) {
            String[] words = job.split("\t");
            answers.println(answer(Path.of(words[0]), Arrays.copyOfRange(words, 1, words.length)));
        }
    }

    static String answer(Path file, String[] flags) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        // With -V, Weka prints while it mines.
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (Reader reader = Files.newBufferedReader(file)) {
            Apriori apriori = new Apriori();
            apriori.setOptions(flags);
            long start = System.nanoTime();
            Instances data = new Instances(reader);
            long read = System.nanoTime();
            apriori.buildAssociations(data);
            long mined = System.nanoTime();
            System.out.println(apriori);
            return line("done", read - start, mined - read, printed.toByteArray());
        } catch (Exception | OutOfMemoryError error) {
            return line("refused", 0, 0, error.toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    static String line(String outcome, long readingNanos, long miningNanos, byte[] text) {
        String encoded = Base64.getEncoder().encodeToString(text);
        return outcome + "\t" + readingNanos / 1e9 + "\t" + miningNanos / 1e9 + "\t" + encoded;
    }
}
