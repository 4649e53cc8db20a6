// The protocol's life cycle, and the order in which messages are handled.
#include "cli/lsp/server.h"

#include <algorithm>
#include <deque>
#include <iostream>
#include <list>
#include <system_error>
#include <thread>

#include "cli/common/console.h"
#include "cli/lsp/answers.h"
#include "cli/lsp/publisher.h"
#include "cli/lsp/transport.h"

namespace tablewright::lsp {
namespace {

struct Message {
  /// Null for a notification.
  Json id;
  std::string method;
  Json params;
};

class Server {
 public:
  explicit Server(const Settings& settings)
      : settings_(settings),
        client_(settings),
        workspace_(settings.load, main_, [this](const std::string& root) { take_news(root); }),
        publisher_(workspace_, client_) {}

  /// Gives the exit status.
  int run() {
    std::thread([this] { read_input(); }).detach();
    try {
      while (!status_) {
        main_.run_next();
        while (!status_ && !inbox_.empty() && !must_wait(inbox_.front())) handle_next();
        publisher_.show_progress();
      }
    } catch (const std::system_error& cause) {
      client_.log(LogLevel::kError,
                  fmt::format("cannot write to the editor: {}", cause.code().message()));
    }
    return status_.value_or(EXIT_FAILURE);
  }

 private:
  enum class Phase : std::uint8_t { kNew, kServing, kShutDown };

  void read_input() {
    const auto read = settings_.is_delimited ? read_delimited : read_framed;
    while (std::optional<std::string> text = read(std::cin)) {
      main_.post([this, whole = std::move(*text)] { receive(whole); });
    }
    main_.post([this] { inbox_.push_back({nullptr, "exit", nullptr}); });
  }

  void receive(const std::string& text) {
    client_.log(LogLevel::kVerbose, "received " + text);
    Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded())
      return client_.refuse(nullptr, ErrorCode::kParseError, "this message is not JSON");
    if (!json.is_object())
      return client_.refuse(nullptr, ErrorCode::kInvalidRequest, "a message must be an object");
    if (!json.contains("method") && (json.contains("result") || json.contains("error"))) return;
    const bool has_id = json["id"].is_number() || json["id"].is_string();
    if (!json["method"].is_string() || !(has_id || json["id"].is_null())) {
      return client_.refuse(
          has_id ? json["id"] : Json(), ErrorCode::kInvalidRequest,
          "a message needs the name of a method, and any id must be a number or a string");
    }
    inbox_.push_back(
        {std::move(json["id"]), json["method"].get<std::string>(), std::move(json["params"])});
  }

  bool must_wait(const Message& next) const {
    if (settings_.is_delimited && workspace_.is_busy()) return true;
    // Each request gets its answer first.
    const bool is_last =
        next.method == "shutdown" || next.method == "exit" || settings_.is_delimited;
    return is_last && (!parked_.empty() || renamings_ > 0);
  }

  void handle_next() {
    Message message = std::move(inbox_.front());
    inbox_.pop_front();
    guarded(message,
            [&] { message.id.is_null() ? handle_notification(message) : handle_request(message); });
  }

  /// Whatever goes wrong with one message, the server goes on.
  void guarded(const Message& message, const std::function<void()>& work) {
    const auto refuse = [&](ErrorCode code, std::string_view cause) {
      if (!message.id.is_null()) return client_.refuse(message.id, code, cause);
      client_.log(LogLevel::kError, fmt::format("ignored {}: {}", message.method, cause));
    };
    try {
      work();
    } catch (const Json::exception& cause) {
      refuse(ErrorCode::kInvalidParams, cause.what());
    } catch (const Failure& cause) {
      refuse(ErrorCode::kRequestFailed, cause.what());
    } catch (const std::exception& cause) {
      refuse(ErrorCode::kInternalError, cause.what());
    }
  }

  void handle_request(Message& request) {
    if (phase_ == Phase::kNew && request.method == "initialize") return initialize(request);
    if (phase_ == Phase::kNew)
      return client_.refuse(request.id, ErrorCode::kServerNotInitialized,
                            "'initialize' must come first");
    if (phase_ == Phase::kShutDown || request.method == "initialize") {
      return client_.refuse(request.id, ErrorCode::kInvalidRequest,
                            "it is too late for this request");
    }
    if (request.method == "shutdown") {
      phase_ = Phase::kShutDown;
      return client_.reply(request.id, nullptr);
    }
    if (!try_to_answer(request)) parked_.push_back(std::move(request));
  }

  /// False if it is to wait for a load.
  bool try_to_answer(const Message& request) {
    if (request.method == "textDocument/codeAction") {
      client_.reply(request.id, publisher_.quick_fixes(path_in(request.params),
                                                       range_in(request.params.at("range"))));
      return true;
    }
    const Method* method = find_method(request.method);
    if (method == nullptr && request.method != "textDocument/rename") {
      client_.refuse(request.id, ErrorCode::kMethodNotFound,
                     fmt::format("there is no method '{}'", request.method));
      return true;
    }
    const Method::Patience patience =
        method != nullptr ? method->patience : Method::Patience::kFirstLoad;
    if (request.method.starts_with("textDocument/")) {
      const std::string path = path_in(request.params);
      if (!workspace_.documents().contains(path))
        fail(Location::kNowhere, "not-open", "'{}' is not open", path);
      const Description* home = workspace_.home_of(path);
      if (patience != Method::Patience::kNone && (home == nullptr || home->latest == nullptr))
        return false;
    }
    if (method == nullptr) {
      start_renaming(request);
      return true;
    }
    Json result = method->answer({request.params, workspace_, client_});
    if (result.empty() && patience == Method::Patience::kReloadIfEmpty && workspace_.is_loading())
      return false;
    client_.reply(request.id, std::move(result));
    return true;
  }

  void start_renaming(const Message& request) {
    const std::string path = path_in(request.params);
    const editor::Point point = point_in(request.params.at("position"));
    const auto name = request.params.at("newName").get<std::string>();
    ++renamings_;
    workspace_.with_project(
        *workspace_.home_of(path), [=, this, id = request.id](const editor::Project& project,
                                                              const editor::Documents& documents) {
          const editor::Document& document = *documents.at(path);
          std::vector<editor::Place> places;
          Diagnostics refusal;
          run_guarded(refusal, [&] {
            places = editor::plan_rename(project, documents,
                                         {path, document, document.offset_of(point)}, name);
          });
          main_.post([=, this] {
            --renamings_;
            if (refusal.has_errors())
              return client_.refuse(id, ErrorCode::kRequestFailed, refusal.all().front().message);
            finish_renaming(id, documents, places, name);
          });
        });
  }

  void finish_renaming(const Json& id, const editor::Documents& before,
                       std::span<const editor::Place> places, const std::string& name) {
    const editor::Documents& now = workspace_.documents();
    Json changes = Json::object();
    for (const editor::Place& it : places) {
      if (before.contains(it.path) &&
          (!now.contains(it.path) || now.at(it.path) != before.at(it.path))) {
        return client_.refuse(id, ErrorCode::kContentModified, "the text has changed meanwhile");
      }
      changes[client_.uri_of(it.path)].push_back({{"range", json_of(it.range)}, {"newText", name}});
    }
    client_.reply(id, {{"changes", std::move(changes)}});
  }

  void initialize(Message& request) {
    if (request.params.is_object())
      client_.capabilities = std::move(request.params["capabilities"]);
    phase_ = Phase::kServing;
    client_.reply(request.id,
                  {{"capabilities", server_capabilities(client_)},
                   {"serverInfo", {{"name", kServerName}, {"version", TABLEWRIGHT_VERSION}}}});
    read_disk();
  }

  void handle_notification(const Message& note) {
    const std::string& method = note.method;
    if (method == "exit") status_ = phase_ == Phase::kShutDown ? EXIT_SUCCESS : EXIT_FAILURE;
    if (phase_ != Phase::kServing) return;
    if (method == "initialized") watch_files();
    if (method == "textDocument/didOpen") open(note.params);
    if (method == "textDocument/didChange") change(note.params);
    if (method == "textDocument/didClose") close(path_in(note.params));
    if (method == "workspace/didChangeWatchedFiles") hear_of_files(note.params.at("changes"));
    if (method == "textDocument/didSave") hear_of_save(path_in(note.params));
    if (method == "$/cancelRequest") {
      const Json& id = note.params.at("id");
      drop_parked(ErrorCode::kRequestCancelled, "cancelled",
                  [&](const Message& it) { return it.id == id; });
    }
  }

  void watch_files() {
    is_watching_ = client_.can("/workspace/didChangeWatchedFiles/dynamicRegistration");
    if (!is_watching_) return;
    Json registration{{"id", "files"}, {"method", "workspace/didChangeWatchedFiles"}};
    for (const char* glob : {"**/*.td", "**/tablegen_compile_commands.yml"}) {
      registration["registerOptions"]["watchers"].push_back({{"globPattern", glob}});
    }
    client_.ask("client/registerCapability", {{"registrations", Json::array({registration})}});
  }

  void hear_of_save(const std::string& path) {
    // An editor that watches no files gives no other sign that a checkout may have changed.
    is_watching_ ? workspace_.reconsider(path) : read_disk();
  }

  void hear_of_files(const Json& changes) {
    const auto is_open = [&](const Json& it) {
      return workspace_.documents().contains(path_of_uri(it.at("uri").get<std::string>()));
    };
    constexpr int kChanged = 2;
    const auto is_known = [&](const Json& it) { return it.at("type") == kChanged && is_open(it); };
    if (!std::ranges::all_of(changes, is_known)) read_disk();
  }

  void read_disk() {
    ListedRoots listed;
    for (const std::string& path : settings_.databases) {
      Diagnostics faults;
      if (path.empty() || faults.attempt([&] { read_database(path, listed); })) continue;
      // An editor's extension names the usual place, whether or not there has been a build.
      const std::string cause = faults.all().front().message;
      if (complaints_.insert(cause).second) client_.log(LogLevel::kError, cause);
    }
    workspace_.reload_all(std::move(listed));
  }

  void open(const Json& params) {
    const Json& file = params.at("textDocument");
    const std::string path = path_in(params);
    editor::Document text(file.at("text").get_ref<const std::string&>());
    client_.open_files[path] = {file.at("uri").get<std::string>(), version_in(file)};
    client_.log(LogLevel::kInfo, "opened " + path);
    workspace_.set_text(path, std::move(text));
  }

  static Json version_in(const Json& file) {
    return file.contains("version") && file.at("version").is_number() ? file.at("version") : Json();
  }

  void change(const Json& params) {
    const std::string path = path_in(params);
    if (!workspace_.documents().contains(path))
      fail(Location::kNowhere, "not-open", "'{}' is not open", path);
    editor::Document text = *workspace_.documents().at(path);
    for (const Json& it : params.at("contentChanges")) {
      const auto& written = it.at("text").get_ref<const std::string&>();
      text = it.contains("range") && !it.at("range").is_null()
                 ? text.edited(range_in(it.at("range")), written)
                 : editor::Document(written);
    }
    client_.open_files.at(path).version = version_in(params.at("textDocument"));
    drop_parked_on(path);
    workspace_.set_text(path, std::move(text));
  }

  void close(const std::string& path) {
    client_.open_files.erase(path);
    drop_parked_on(path);
    workspace_.close(path);
  }

  void drop_parked(ErrorCode code, std::string_view why,
                   const std::function<bool(const Message&)>& is_dropped) {
    parked_.remove_if([&](const Message& it) {
      if (!is_dropped(it)) return false;
      client_.refuse(it.id, code, why);
      return true;
    });
  }

  /// Their positions are in a text that is gone.
  void drop_parked_on(const std::string& path) {
    drop_parked(ErrorCode::kContentModified, "the text has changed meanwhile",
                [&](const Message& it) {
                  return it.params.contains("position") && it.method.starts_with("textDocument/") &&
                         path_in(it.params) == path;
                });
  }

  void take_news(const std::string& root) {
    publisher_.publish(root);
    parked_.remove_if([&](const Message& it) {
      bool is_done = true;
      guarded(it, [&] { is_done = try_to_answer(it); });
      return is_done;
    });
  }

  const Settings& settings_;
  TaskQueue main_;
  Client client_;
  Workspace workspace_;
  Publisher publisher_;
  std::deque<Message> inbox_;
  /// Requests that wait for a load.
  std::list<Message> parked_;
  std::size_t renamings_ = 0;
  std::set<std::string> complaints_;
  bool is_watching_ = false;
  Phase phase_ = Phase::kNew;
  std::optional<int> status_;
};

}  // namespace

void serve(const Settings& settings, void (*exit)(int)) {
  Server server(settings);
  run_on_large_stack([&] { exit(server.run()); });
}

}  // namespace tablewright::lsp
