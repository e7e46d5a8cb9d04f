#include "io/anim-install.h"

#include <glib/gi18n.h>

#include "config.h"

gboolean
anim_runs_uninstalled (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return program != NULL && g_str_has_prefix (program, BUILD_ROOT "/");
}

void
anim_bind_translations (void)
{
  bindtextdomain (GETTEXT_PACKAGE, anim_runs_uninstalled () ? BUILD_ROOT "/po" : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
