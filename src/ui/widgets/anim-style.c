#include "ui/widgets/anim-style.h"

#include "ui/widgets/anim-part-names.h"

AnimTheme
anim_style_get_theme (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return anim_theme_make (gtk_widget_get_pango_context (widget),
                          adw_style_manager_get_dark (manager),
                          adw_style_manager_get_high_contrast (manager));
}

guint32
anim_style_get_rgb (GtkColorChooser *chooser)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (chooser, &rgba);
  return anim_color_to_rgb ((AnimColor){ rgba.red, rgba.green, rgba.blue });
}

void
anim_style_set_rgb (GtkColorChooser *chooser, guint32 rgb)
{
  AnimColor color = anim_color_from_rgb (rgb);

  gtk_color_chooser_set_rgba (
      chooser, &(GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, 1 });
}

void
anim_style_name_quietly (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
anim_style_name (gpointer widget, const char *name)
{
  anim_style_name_quietly (widget, name);
  gtk_widget_set_tooltip_text (widget, name);
}

void
anim_style_show_severity (GtkImage *icon, AnimSeverity severity)
{
  gtk_image_set_from_icon_name (icon, anim_style_get_severity_icon (severity));
  gtk_widget_set_css_classes (GTK_WIDGET (icon),
                              (const char *[]){ anim_style_get_severity_class (severity), NULL });
}

const char *
anim_style_get_severity_icon (AnimSeverity severity)
{
  static const char *const icons[] = { "dialog-information-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };

  return icons[severity];
}

const char *
anim_style_get_severity_class (AnimSeverity severity)
{
  static const char *const classes[] = { "accent", "warning", "error" };

  return classes[severity];
}

/* The style sheet takes the painters' colours, so that the two can't disagree. */
static void
define_colors (GtkCssProvider *provider)
{
  AnimTheme theme =
      anim_theme_make (NULL, adw_style_manager_get_dark (adw_style_manager_get_default ()), FALSE);
  g_autofree char *css =
      g_strdup_printf ("@define-color intro_color #%06x; @define-color loop_color #%06x;"
                       "@define-color outro_color #%06x; @define-color next_color #%06x;",
                       anim_color_to_rgb (theme.intro), anim_color_to_rgb (theme.loop),
                       anim_color_to_rgb (theme.outro), anim_color_to_rgb (theme.next));

  gtk_css_provider_load_from_data (provider, css, -1);
}

void
anim_style_init (void)
{
  GdkDisplay *display = gdk_display_get_default ();
  g_autoptr (GtkCssProvider) colors = gtk_css_provider_new ();
  g_autoptr (GtkCssProvider) rules = gtk_css_provider_new ();

  anim_part_names_init ();
  define_colors (colors);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (define_colors), colors, G_CONNECT_SWAPPED);
  gtk_css_provider_load_from_resource (rules, "/com/example/AnimEditor/anim-style.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (colors),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (rules),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
