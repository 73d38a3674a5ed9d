// The libraries' headers that most sources read. The lint precompiles them; the build does not, so it still finds a
// missing include.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#ifdef QT_WIDGETS_LIB
#include <QAbstractItemModel>
#include <QAction>
#include <QApplication>
#include <QWidget>
#endif
