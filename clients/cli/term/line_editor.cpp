#include "clients/cli/term/line_editor.hpp"

#include <algorithm>
#include <csignal>
#include <cwchar>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"

namespace taflhall::cli {
namespace {

constexpr int max_history_lines = 500;

unsigned char on_interrupt(EditLine* /*editor*/, wint_t /*key*/) { return CC_EOF; }

unsigned char on_suspend(EditLine* editor, wint_t /*key*/) {
  el_set(editor, EL_PREP_TERM, 0);
  ::kill(0, SIGTSTP);
  el_set(editor, EL_PREP_TERM, 1);
  return CC_REDISPLAY;
}

/// Through the wide interface, because the narrow one leaks its copy of the name.
void bind_key(EditLine* editor, const wchar_t* key, const wchar_t* name,
              unsigned char (*action)(EditLine*, wint_t)) {
  el_wset(editor, EL_ADDFN, name, name, action);
  el_wset(editor, EL_BIND, key, name, nullptr);
}

/// Bytes that mean nothing in this locale are skipped.
bool read_character(wchar_t& character) {
  std::mbstate_t state{};
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) == 1;) {
    const std::size_t length = std::mbrtowc(&character, &byte, 1, &state);
    if (length <= 1) return true;
    if (length == static_cast<std::size_t>(-1)) state = {};
  }
  return false;
}

std::string common_prefix(const std::vector<std::string>& texts) {
  std::string prefix = texts.front();
  for (const std::string& text : texts) {
    prefix.erase(std::ranges::mismatch(prefix, text).in1, prefix.end());
  }
  return prefix;
}

}  // namespace

bool LineEditor::is_available() {
  return isatty(STDIN_FILENO) && (isatty(STDOUT_FILENO) || isatty(STDERR_FILENO));
}

LineEditor::LineEditor(Console& console, Screen* screen, Meanwhile meanwhile, Completer completer)
    : console_(console),
      screen_(screen),
      meanwhile_(std::move(meanwhile)),
      completer_(std::move(completer)),
      terminal_(isatty(STDOUT_FILENO) ? stdout : stderr),
      nowhere_(screen ? std::fopen("/dev/null", "we") : nullptr, std::fclose),
      history_(history_init(), history_end),
      editor_(el_init_fd("taflhall", stdin, nowhere_ ? nowhere_.get() : terminal_,
                         nowhere_ ? nowhere_.get() : stderr, STDIN_FILENO, fileno(terminal_),
                         STDERR_FILENO),
              el_end) {
  if (!history_ || !editor_) throw std::bad_alloc();
  HistEvent ignored;
  history(history_.get(), &ignored, H_SETSIZE, max_history_lines);
  history(history_.get(), &ignored, H_SETUNIQUE, 1);

  EditLine* editor = editor_.get();
  el_set(editor, EL_CLIENTDATA, this);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, history_.get());
  el_set(editor, EL_PROMPT, on_prompt);
  el_set(editor, EL_GETCFN, on_read);
  // Ctrl-C and Ctrl-Z arrive as keys, so they need no signal handlers.
  el_set(editor, EL_SETTY, "-d", "-isig", nullptr);
  bind_key(editor, L"^C", L"interrupt", on_interrupt);
  bind_key(editor, L"^Z", L"suspend", on_suspend);
  bind_key(editor, L"^I", L"complete", on_tab);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  if (screen_) {
    // What is typed between two lines must not be echoed over the picture.
    el_set(editor, EL_SETTY, "-x", "-echo", "-icanon", nullptr);
    bind_key(editor, L"^L", L"repaint", on_repaint);
  } else {
    el_set(editor, EL_SIGNAL, 1);  // restores the terminal if the program is killed
    console_.before_output([this] { hide(); });
  }
}

LineEditor::~LineEditor() { console_.before_output({}); }

std::optional<std::string> LineEditor::read_line(Prompt prompt) {
  prompt_ = std::move(prompt);
  shown_prompt_ = prompt_();
  visible_ = !screen_;
  int length = 0;
  const char* line = el_gets(editor_.get(), &length);
  if (!line) hide();
  visible_ = false;
  if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
  if (!line) return std::nullopt;
  if (!trimmed(line).empty()) console_.notes().on_order();
  return line;
}

void LineEditor::remember(const std::string& line) {
  HistEvent ignored;
  history(history_.get(), &ignored, H_ENTER, line.c_str());
}

LineEditor& LineEditor::owner_of(EditLine* editor) {
  void* owner = nullptr;
  el_get(editor, EL_CLIENTDATA, &owner);
  return *static_cast<LineEditor*>(owner);
}

char* LineEditor::on_prompt(EditLine* editor) { return owner_of(editor).shown_prompt_.data(); }

int LineEditor::on_read(EditLine* editor, wchar_t* key) {
  LineEditor& self = owner_of(editor);
  try {
    if (!self.fault_ && self.await_key() && read_character(*key)) return 1;
  } catch (...) {
    self.fault_ = std::current_exception();
  }
  self.hide();
  return 0;
}

unsigned char LineEditor::on_tab(EditLine* editor, wint_t /*key*/) {
  LineEditor& self = owner_of(editor);
  try {
    return self.complete();
  } catch (...) {
    self.fault_ = std::current_exception();
    return CC_EOF;
  }
}

unsigned char LineEditor::on_repaint(EditLine* editor, wint_t /*key*/) {
  owner_of(editor).screen_->forget();
  return CC_NORM;
}

bool LineEditor::await_key() {
  do {
    bring_up_to_date();
    if (input_is_ready()) return true;
  } while (meanwhile_());
  return false;
}

void LineEditor::bring_up_to_date() {
  if (!screen_) {
    if (prompt_() != shown_prompt_) hide();
    if (!visible_) redraw();
    return;
  }
  const LineInfo* line = el_line(editor_.get());
  const bool is_mid_paste = line->lastchar != line->buffer && input_is_ready();
  if (!is_mid_paste)
    screen_->paint(prompt_(), {line->buffer, line->cursor}, {line->cursor, line->lastchar});
}

unsigned char LineEditor::complete() {
  const std::string typed(text_before_cursor());
  const std::vector<std::string> choices = completer_(typed);
  if (choices.empty()) return CC_ERROR;
  const std::string prefix = common_prefix(choices);
  if (!prefix.empty() && prefix != typed) {
    const LineInfoW* line = el_wline(editor_.get());
    el_deletestr(editor_.get(), static_cast<int>(line->cursor - line->buffer));
    el_insertstr(editor_.get(), prefix.c_str());
    return CC_REFRESH;
  }
  if (choices.size() > 1) {
    console_.answer([list = fmt::to_string(fmt::join(choices, " "))](const Display& display) {
      return wrapped(list, display.width);
    });
  }
  return CC_NORM;
}

std::string_view LineEditor::text_before_cursor() {
  const LineInfo* line = el_line(editor_.get());
  return {line->buffer, line->cursor};
}

void LineEditor::hide() {
  if (!std::exchange(visible_, false)) return;
  if (terminal_is_capable()) {
    const int columns = terminal_columns(fileno(terminal_));
    const int cursor = width_of(shown_prompt_) + width_of(text_before_cursor());
    if (columns > 0 && cursor >= columns) fmt::print(terminal_, "\033[{}A", cursor / columns);
    std::fputs("\r\033[J", terminal_);
  } else {
    std::fputc('\n', terminal_);
  }
  std::fflush(terminal_);
}

void LineEditor::redraw() {
  shown_prompt_ = prompt_();
  el_resize(editor_.get());
  el_set(editor_.get(), EL_REFRESH);
  visible_ = true;
}

}  // namespace taflhall::cli
