import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;

/**
 * Lucene as its users run it: BM25 (k1 1.2, b 0.75), EnglishAnalyzer, positions and text stored.
 *
 * <pre>
 * index DIRECTORY docs.tsv THREADS  reads "id TAB text" from the file; prints the elapsed seconds
 * rank DIRECTORY                    reads "id TAB query" from standard input; prints a TREC run
 * time DIRECTORY                    reads a trial from each line of standard input, and prints its queries a second:
 *                                   depth, snippets, warm-up seconds, warm-up query count and queries, with tabs
 * </pre>
 */
public class LucenePeer {
  static final EnglishAnalyzer analyzer = new EnglishAnalyzer();
  static final QueryBuilder builder = new QueryBuilder(analyzer);

  public static void main(String[] args) throws Exception {
    var directory = FSDirectory.open(Path.of(args[1]));
    if (args[0].equals("index")) {
      buildIndex(directory, Path.of(args[2]), Integer.parseInt(args[3]));
      return;
    }
    var searcher = new IndexSearcher(DirectoryReader.open(directory));
    searcher.setQueryCache(null);
    IndexSearcher.setMaxClauseCount(Integer.MAX_VALUE);
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try (var output = new PrintWriter(System.out, false, StandardCharsets.UTF_8)) {
      for (var line : input.lines().toList()) {
        var cells = line.split("\t", -1);
        if (args[0].equals("rank")) printRanking(searcher, cells[0], cells[1], output);
        else output.println(runTrial(searcher, cells));
      }
    }
  }

  static void buildIndex(FSDirectory directory, Path documents, int threads) throws Exception {
    long start = System.nanoTime();
    var config = new IndexWriterConfig(analyzer).setRAMBufferSizeMB(256).setOpenMode(IndexWriterConfig.OpenMode.CREATE);
    try (var writer = new IndexWriter(directory, config);
        var lines = Files.newBufferedReader(documents);
        var pool = Executors.newFixedThreadPool(threads)) {
      Callable<Void> addLines = () -> {
        for (String line; (line = lines.readLine()) != null; ) {
          var cells = line.split("\t", 2);
          writer.addDocument(List.of(new StringField("id", cells[0], Field.Store.YES), new TextField("text", cells[1], Field.Store.YES)));
        }
        return null;
      };
      for (var result : pool.invokeAll(Collections.nCopies(threads, addLines))) result.get();
    }
    System.out.println((System.nanoTime() - start) / 1e9);
  }

  static ScoreDoc[] runQuery(IndexSearcher searcher, String text, int depth, UnifiedHighlighter highlighter) throws IOException {
    var query = builder.createBooleanQuery("text", text);
    if (query == null) return new ScoreDoc[0];
    var hits = searcher.search(query, depth);
    if (highlighter != null) highlighter.highlight("text", query, hits);
    return hits.scoreDocs;
  }

  static void printRanking(IndexSearcher searcher, String topic, String text, PrintWriter output) throws IOException {
    var stored = searcher.storedFields();
    int rank = 0;
    for (var hit : runQuery(searcher, text, 1000, null))
      output.println(topic + " Q0 " + stored.document(hit.doc).get("id") + " " + ++rank + " " + hit.score + " lucene");
  }

  /** The timed loop fetches no ids, which Lucene stores with the text. */
  static double runTrial(IndexSearcher searcher, String[] cells) throws IOException {
    int depth = Integer.parseInt(cells[0]);
    var highlighter = Boolean.parseBoolean(cells[1]) ? UnifiedHighlighter.builder(searcher, analyzer).build() : null;
    long deadline = System.nanoTime() + (long) (Double.parseDouble(cells[2]) * 1e9);
    int warmUpCount = Integer.parseInt(cells[3]);
    var queries = Arrays.copyOfRange(cells, 4, cells.length);
    for (int i = 0; System.nanoTime() < deadline; i++) runQuery(searcher, queries[i % warmUpCount], depth, highlighter);
    long start = System.nanoTime();
    for (int i = warmUpCount; i < queries.length; i++) runQuery(searcher, queries[i], depth, highlighter);
    return (queries.length - warmUpCount) / ((System.nanoTime() - start) / 1e9);
  }
}
