package axle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import axle.Tools.BrowserClickArgs;
import axle.Tools.BrowserFillArgs;
import axle.Tools.BrowserReadArgs;
import axle.Tools.BrowserWaitArgs;
import axle.Tools.BySpec;
import axle.Tools.ProfilesCreateArgs;
import axle.Tools.SessionsStartArgs;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class AxleTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final String EXECUTABLE =
      System.getenv().getOrDefault("AXLE_EXECUTABLE", ROOT.resolve("dist/axle").toString());
  /** Outlasts the test, unless it is cancelled. */
  private static final BrowserWaitArgs LONG_WAIT = new BrowserWaitArgs().text("never").timeoutMs(150_000);

  @TempDir
  static Path home;
  private static HttpServer server;
  private static String url;
  /** Runs when the browser asks for /hang, so that a test knows its call is under way. */
  private static volatile Runnable onHang;

  @BeforeAll
  static void serve() throws IOException {
    byte[] page = Files.readAllBytes(ROOT.resolve("fixtures/sdk/index.html"));
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/hang", exchange -> onHang.run());
    server.createContext("/", exchange -> {
      exchange.getResponseHeaders().set("Content-Type", "text/html");
      exchange.sendResponseHeaders(200, page.length);
      exchange.getResponseBody().write(page);
      exchange.close();
    });
    server.start();
    url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  @AfterAll
  static void stop() throws IOException, InterruptedException {
    server.stop(0);
    ProcessBuilder stop = new ProcessBuilder(EXECUTABLE, "host", "stop");
    stop.environment().put("AXLE_HOME", home.toString());
    stop.start().waitFor();
  }

  private static Options options() {
    return new Options().executable(EXECUTABLE).env(Map.of("AXLE_HOME", home.toString())).cwd(home);
  }

  private static AxleException fails(String code, Executable call) {
    AxleException error = assertThrows(AxleException.class, call);
    assertEquals(code, error.code(), error.getMessage());
    return error;
  }

  private static String ref(JsonNode snapshot, String role) {
    for (JsonNode element : snapshot.path("elements")) {
      if (role.equals(element.path("role").asText())) {
        return element.path("ref").asText();
      }
    }
    throw new AssertionError("No " + role + " in " + snapshot);
  }

  @Test
  void theSharedScenario() {
    String id;
    String greet;
    try (Axle first = new Axle(options())) {
      String profile = first.profilesCreate(new ProfilesCreateArgs().name("Java")).path("profileId").asText();
      try (Session session = first.start(new SessionsStartArgs().profileId(profile).headless(true))) {
        id = session.id();
        session.navigate(url);
        JsonNode snapshot = session.browserSnapshot();
        session.browserFill(new BrowserFillArgs().ref(ref(snapshot, "textbox")).text("Zoë 😀"));
        greet = ref(snapshot, "button");
        JsonNode clicked = session.call("browser_click", Map.of("ref", greet));
        assertTrue(clicked.path("diff").toString().contains("Hello, Zoë 😀"), clicked.toString());
        AxleException missing = fails(ErrorCode.ELEMENT_NOT_FOUND,
            () -> session.browserClick(new BrowserClickArgs().selector("#none").timeoutMs(1000)));
        assertEquals(Outcome.NOT_DONE, missing.outcome());
        assertFalse(missing.hint().isEmpty());
        session.detach();
      }
    }
    try (Axle second = new Axle(options())) {
      try (Session session = second.attach(id)) {
        session.browserClick(new BrowserClickArgs().ref(greet));
        assertEquals(2, session.evaluate("greetings").asInt());
        fails(ErrorCode.TIMEOUT, () -> session.withTimeout(Duration.ofMillis(200)).browserWait(LONG_WAIT));
        assertTrue(session.callAsync("browser_wait", LONG_WAIT.toMap()).cancel(true));
        assertEquals(2, session.evaluate("greetings").asInt());
      }
      fails(ErrorCode.SESSION_NOT_FOUND, () -> second.attach(id));
    }
  }

  @Test
  void aCallThatAxleDiesInHasAnUnknownOutcome() {
    try (Axle axle = new Axle(options().privateProcess(true))) {
      onHang = () -> ProcessHandle.of(axle.pid()).orElseThrow().destroyForcibly();
      assertEquals(Outcome.UNKNOWN, fails(ErrorCode.DISCONNECTED, () -> axle.navigate(url + "hang")).outcome());
      assertEquals(Outcome.NOT_DONE, fails(ErrorCode.DISCONNECTED, axle::sessionsList).outcome());
    }
  }

  @Test
  void anAxleThatCannotStartSaysWhy() {
    fails(ErrorCode.START_FAILED, () -> new Axle(options().executable(home.resolve("none").toString())));
    try (Axle axle = new Axle(options().args("--wrong"))) {
      assertTrue(fails(ErrorCode.START_FAILED, axle::sessionsList).getMessage().contains("--wrong"));
    }
  }

  @Test
  void anInterruptedThreadCancelsItsCallAndStillClosesItsSession() {
    try (Axle axle = new Axle(options())) {
      try (Session session = axle.start(new SessionsStartArgs().temporary(true))) {
        onHang = Thread.currentThread()::interrupt;
        fails(ErrorCode.CANCELED, () -> session.navigate(url + "hang"));
        assertEquals(Outcome.NOT_DONE, fails(ErrorCode.CANCELED, () -> session.navigate(url)).outcome());
      }
      assertTrue(Thread.interrupted());
      assertEquals("[]", axle.sessionsList().path("sessions").toString());
    }
  }

  @Test
  void closingTheClientEndsItsCallsAndItsProcess() {
    Axle axle = new Axle(options().privateProcess(true));
    CompletableFuture<JsonNode> waiting = axle.callAsync("browser_wait", LONG_WAIT.toMap());
    axle.close();
    axle.close();
    assertEquals(ErrorCode.CANCELED, waiting.handle((value, error) -> ((AxleException) error).code()).join());
    assertTrue(ProcessHandle.of(axle.pid()).isEmpty());
    fails(ErrorCode.CLIENT_CLOSED, axle::sessionsList);
  }

  @Test
  void resultsAreWhole() {
    try (Axle axle = new Axle(options().privateProcess(true))) {
      axle.navigate("data:text/html,<table><th>A<th>B" + "<tr><td>A book<td>with a long title".repeat(600));
      assertEquals(600, axle.browserRead(new BrowserReadArgs().format("json")).path("rows").size());
    }
  }

  @Test
  void nestedArgumentsLargeValuesAndManyThreads() {
    try (Axle axle = new Axle(options().privateProcess(true).fileRoots(home).artifactDir(home.resolve("shots")))) {
      axle.navigate(url);
      axle.browserClick(new BrowserClickArgs().by(new BySpec().role("button").name("Greet")));
      assertEquals(1, axle.evaluate("greetings").asInt());
      assertTrue(axle.browserScreenshot().path("path").asText().contains("shots"));
      assertEquals("é".repeat(100_000), axle.evaluate("'é'.repeat(100000)").asText());
      // Past Jackson's default limits on a string and on a name.
      assertEquals(20_000_001, axle.evaluate("'x'.repeat(20000001)").asText().length());
      assertEquals(1, axle.evaluate("({['k'.repeat(60000)]: 1})").path("k".repeat(60_000)).asInt());
      assertTrue(axle.evaluatePreview("'x'.repeat(1000000)").path("truncated").asBoolean());
      fails(ErrorCode.INVALID_PARAMETER, () -> axle.call("browser_click", Map.of("ref", new Object())));

      // Each callback blocks in a call of its own.
      List<CompletableFuture<JsonNode>> doubled = IntStream.range(0, 20)
          .mapToObj(n -> axle.callAsync("browser_evaluate", Map.of("expression", n + " + 0"))
              .thenApply(reply -> axle.evaluate(reply.path("value") + " * 2")))
          .toList();
      for (int n = 0; n < doubled.size(); n++) {
        assertEquals(n * 2, doubled.get(n).join().asInt());
      }
    }
  }
}
