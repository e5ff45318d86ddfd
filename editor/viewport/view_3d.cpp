#include "viewport/view_3d.hpp"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>

#include "viewport/renderer.hpp"
#include "widgets/theme.hpp"

namespace riposte::editor {
namespace {

QSurfaceFormat core_format() {
  QSurfaceFormat format;
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  return format;
}

struct Driver {
  QString failure;
  bool is_software = false;
};

// A window that holds a QOpenGLWidget is drawn through OpenGL as a whole, so none may be made where that would fail.
const Driver& driver() {
  static const Driver found = [] {
    // Where there is an X server, this platform gives a context, and then crashes as it draws a window with it.
    if (QGuiApplication::platformName() == "offscreen")
      return Driver{"The 3D view needs OpenGL 3.3, and Qt's offscreen platform cannot draw with it."};
    QOpenGLContext context;
    context.setFormat(core_format());
    QOffscreenSurface surface;
    surface.setFormat(core_format());
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface))
      return Driver{"The 3D view needs OpenGL 3.3, and this display gives no such context."};
    if (context.isOpenGLES() || context.format().version() < std::pair(3, 3)) {
      return Driver{QString("The 3D view needs OpenGL 3.3, and this display has OpenGL%1 %2.%3.")
                        .arg(context.isOpenGLES() ? " ES" : "")
                        .arg(context.format().majorVersion())
                        .arg(context.format().minorVersion())};
    }
    const QByteArray name(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return Driver{"", name.contains("llvmpipe") || name.contains("softpipe")};
  }();
  return found;
}

}  // namespace

void ask_for_opengl() { QSurfaceFormat::setDefaultFormat(core_format()); }

const QString& why_no_opengl() { return driver().failure; }

class View3d::Surface : public QOpenGLWidget {
 public:
  explicit Surface(View3d& view) : QOpenGLWidget(&view), view_(view) {
    QSurfaceFormat format = core_format();
    // Smoothing the edges would halve a software driver's frame rate.
    format.setSamples(driver().is_software ? 0 : 4);
    setFormat(format);
  }
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  ~Surface() override { release(); }

 protected:
  void initializeGL() override {
    // A dock that floats gets a new context.
    on_loss_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Surface::release);
    try {
      renderer_.emplace();
    } catch (const std::runtime_error& error) {
      view_.fail("The graphics driver refused the 3D view: " + QString::fromUtf8(error.what()));
    }
  }

  void paintGL() override {
    if (renderer_) renderer_->draw(view_.camera_, view_.list_);
  }

 private:
  void release() {
    disconnect(on_loss_);
    makeCurrent();
    renderer_.reset();
    doneCurrent();
  }

  View3d& view_;
  std::optional<Renderer> renderer_;
  QMetaObject::Connection on_loss_;
};

class View3d::Sheet : public QWidget {
 public:
  explicit Sheet(View3d& view) : QWidget(&view), view_(view) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    if (view_.camera_.is_flat || !view_.failure_.isEmpty()) painter.fillRect(rect(), colour::canvas);
    if (!view_.camera_.is_flat && !view_.failure_.isEmpty()) {
      painter.setPen(colour::dim);
      painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, view_.failure_);
    }
    view_.paint_overlay(painter);
  }

 private:
  View3d& view_;
};

View3d::View3d()
    : failure_(why_no_opengl()), surface_(failure_.isEmpty() ? new Surface(*this) : nullptr), sheet_(new Sheet(*this)) {
  for (QWidget* layer : findChildren<QWidget*>()) layer->setAttribute(Qt::WA_TransparentForMouseEvents);
  setMouseTracking(true);
  setContextMenuPolicy(Qt::PreventContextMenu);
}

void View3d::fail(const QString& why) {
  failure_ = why;
  update_overlay();
}

void View3d::show_picture(Camera camera, DrawList list) {
  camera_ = camera;
  camera_.size = size();
  list_ = std::move(list);
  if (surface_ != nullptr) {
    surface_->setVisible(!camera_.is_flat);
    surface_->update();
  }
  update_overlay();
}

void View3d::resizeEvent(QResizeEvent* /*event*/) {
  if (surface_ != nullptr) surface_->resize(size());
  sheet_->resize(size());
  redraw();
}

}  // namespace riposte::editor
