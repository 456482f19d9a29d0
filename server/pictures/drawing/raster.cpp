#include "server/pictures/drawing/raster.hpp"

#include <charconv>
#include <stdexcept>

#include <agg_bounding_rect.h>
#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_conv_transform.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgb.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>
#include <agg_span_allocator.h>
#include <agg_span_gradient.h>
#include <agg_span_interpolator_linear.h>
#include <png.h>

#include "core/notation/scan.hpp"

namespace taflhall::drawing {
namespace {

using Curves = agg::conv_curve<agg::path_storage>;

/// Removes the numbers at the front.
std::vector<double> take_numbers(std::string_view& data) {
  std::vector<double> numbers;
  while (true) {
    core::scan::skip(data, " ");
    double number = 0;
    const auto [end, error] = std::from_chars(data.data(), data.data() + data.size(), number);
    if (error != std::errc{}) return numbers;
    numbers.push_back(number);
    data.remove_prefix(end - data.data());
  }
}

agg::path_storage parse_path(std::string_view data) {
  agg::path_storage path;
  while (!data.empty()) {
    const char command = data.front();
    data.remove_prefix(1);
    const auto n = take_numbers(data);
    switch (command) {
      case 'M': path.move_to(n.at(0), n.at(1)); break;
      case 'L': path.line_to(n.at(0), n.at(1)); break;
      case 'H': path.hline_to(n.at(0)); break;
      case 'V': path.vline_to(n.at(0)); break;
      case 'Q': path.curve3(n.at(0), n.at(1), n.at(2), n.at(3)); break;
      case 'Z': path.close_polygon(); break;
      case 'h': path.hline_rel(n.at(0)); break;
      case 'v': path.vline_rel(n.at(0)); break;
      case 'a':
        path.arc_rel(n.at(0), n.at(1), n.at(2), n.at(3) != 0, n.at(4) != 0, n.at(5), n.at(6));
        break;
      default: throw std::logic_error(std::string("a path has the unknown command ") + command);
    }
  }
  return path;
}

agg::rgba8 colour_of(std::uint32_t rgb, double opacity) {
  return agg::rgba8(rgb >> 16U, (rgb >> 8U) & 0xFFU, rgb & 0xFFU).opacity(opacity);
}

agg::trans_affine transform_of(const Place& place) {
  return agg::trans_affine_scaling(place.scale) *
         agg::trans_affine_rotation(agg::deg2rad(place.degrees)) *
         agg::trans_affine_translation(place.x, place.y);
}

/// Paints on a raster with Anti-Grain Geometry.
class Painter {
 public:
  explicit Painter(Raster& raster)
      : rows_(raster.bytes.data(), raster.side, raster.side, raster.side * Raster::channels) {}

  void paint(const Shape& shape, agg::trans_affine to_pixels) {
    agg::path_storage path = parse_path(shape.path);
    Curves curves(path);
    if (shape.fill) {
      cover(curves, to_pixels);
      if (shape.fill->shade) {
        fill_with_sheen(shape.fill->rgb, *shape.fill->shade, box_of(curves) * to_pixels);
      } else {
        fill_with(*shape.fill);
      }
    }
    if (shape.stroke) {
      agg::conv_stroke<Curves> outline(curves);
      outline.width(shape.stroke_width);
      outline.line_cap(agg::round_cap);
      outline.line_join(agg::round_join);
      cover(outline, to_pixels);
      fill_with(*shape.stroke);
    }
  }

 private:
  /// From the unit square to the bounding box.
  static agg::trans_affine box_of(Curves& curves) {
    agg::rect_d box{};
    agg::bounding_rect_single(curves, 0, &box.x1, &box.y1, &box.x2, &box.y2);
    return agg::trans_affine_scaling(box.x2 - box.x1, box.y2 - box.y1) *
           agg::trans_affine_translation(box.x1, box.y1);
  }

  /// Chooses the pixels that the next fill paints.
  template <class Outline>
  void cover(Outline& outline, agg::trans_affine& to_pixels) {
    agg::conv_transform<Outline> placed(outline, to_pixels);
    coverage_.reset();
    coverage_.add_path(placed);
  }

  void fill_with(const Paint& paint) {
    agg::render_scanlines_aa_solid(coverage_, scanline_, renderer_,
                                   colour_of(paint.rgb, paint.opacity));
  }

  void fill_with_sheen(std::uint32_t light, std::uint32_t dark, const agg::trans_affine& box) {
    // AGG measures a gradient in integers, so it needs a radius of many units.
    constexpr double radius = 100;
    agg::trans_affine from_pixels = ~(agg::trans_affine_scaling(sheen_radius / radius) *
                                      agg::trans_affine_translation(sheen_x, sheen_y) * box);
    using Colours = agg::gradient_linear_color<agg::rgba8>;
    using Interpolator = agg::span_interpolator_linear<>;
    Interpolator interpolator(from_pixels);
    agg::gradient_radial_d distance;
    Colours colours(colour_of(light, 1), colour_of(dark, 1));
    agg::span_gradient<agg::rgba8, Interpolator, agg::gradient_radial_d, Colours> gradient(
        interpolator, distance, colours, 0, radius);
    agg::render_scanlines_aa(coverage_, scanline_, renderer_, spans_, gradient);
  }

  agg::rendering_buffer rows_;
  agg::pixfmt_rgb24 pixels_{rows_};
  agg::renderer_base<agg::pixfmt_rgb24> renderer_{pixels_};
  agg::rasterizer_scanline_aa<> coverage_;
  agg::scanline_u8 scanline_;
  agg::span_allocator<agg::rgba8> spans_;
};

}  // namespace

Raster rasterise(const Drawing& drawing, int pixels) {
  const auto side = static_cast<std::size_t>(pixels);
  Raster raster{pixels, std::vector<std::uint8_t>(side * side * Raster::channels)};
  const agg::trans_affine to_pixels =
      agg::trans_affine_translation(drawing.margin, drawing.margin) *
      agg::trans_affine_scaling(static_cast<double>(pixels) / drawing.extent());
  Painter painter(raster);
  for (const Figure& figure : drawing.figures) {
    for (const Place& place : figure.places) {
      for (const Shape& shape : figure.shapes)
        painter.paint(shape, transform_of(place) * to_pixels);
    }
  }
  return raster;
}

std::string to_png(const Raster& raster) {
  const auto side = static_cast<png_uint_32>(raster.side);
  png_image image{
      .version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, raster.bytes.data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("cannot write a PNG: ") + image.message);
  return png.substr(0, size);
}

}  // namespace taflhall::drawing
