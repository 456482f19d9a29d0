#include "server/pictures/drawing/svg.hpp"

#include <fmt/format.h>

#include "server/pictures/markup.hpp"

namespace taflhall::drawing {
namespace {

std::string gradient_element(const std::string& id, std::uint32_t light, std::uint32_t dark) {
  return fmt::format(
      R"(<radialGradient id="{}" cx="{}" cy="{}" r="{}"><stop stop-color="#{:06x}"/>)"
      R"(<stop offset="1" stop-color="#{:06x}"/></radialGradient>)",
      id, sheen_x, sheen_y, sheen_radius, light, dark);
}

std::string paint_attributes(std::string_view name, const Paint& paint) {
  return fmt::format(R"( {0}="#{1:06x}" {0}-opacity="{2}")", name, paint.rgb, paint.opacity);
}

/// `id` is for its gradient, if it has one.
std::string shape_elements(const Shape& shape, const std::string& id) {
  std::string gradient;
  std::string paints;
  if (shape.fill && shape.fill->shade) {
    gradient = gradient_element(id, shape.fill->rgb, *shape.fill->shade);
    paints = fmt::format(" fill=\"url(#{})\"", id);
  } else if (shape.fill) {
    paints = paint_attributes("fill", *shape.fill);
  }
  if (shape.stroke) {
    paints += paint_attributes("stroke", *shape.stroke);
    paints += fmt::format(R"( stroke-width="{}")", shape.stroke_width);
  }
  return fmt::format(R"({}<path d="{}"{}/>)", gradient, shape.path, paints);
}

std::string use_element(const std::string& id, const Place& place) {
  std::string transform = fmt::format("translate({:g} {:g})", place.x, place.y);
  if (place.degrees != 0) transform += fmt::format(" rotate({:g})", place.degrees);
  if (place.scale != 1) transform += fmt::format(" scale({:g})", place.scale);
  return fmt::format(R"(<use href="#{}" transform="{}"/>)", id, transform);
}

std::string figure_elements(const Figure& figure, const std::string& id) {
  std::string elements = fmt::format(R"(<defs><g id="{}">)", id);
  for (std::size_t n = 0; n < figure.shapes.size(); ++n)
    elements += shape_elements(figure.shapes[n], fmt::format("{}-{}", id, n));
  elements += "</g></defs>";
  for (const Place& place : figure.places) elements += use_element(id, place);
  return elements + '\n';
}

}  // namespace

std::string to_svg(const Drawing& drawing, int pixels, std::string_view title) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}" height="{0}" )"
      R"(viewBox="{1} {1} {2} {2}" fill="none" stroke-linecap="round" stroke-linejoin="round">)"
      "\n<title>{3}</title>\n",
      pixels, -drawing.margin, drawing.extent(), server::escape_markup(title));
  for (std::size_t n = 0; n < drawing.figures.size(); ++n)
    svg += figure_elements(drawing.figures[n], fmt::format("f{}", n));
  return svg + "</svg>\n";
}

}  // namespace taflhall::drawing
