#include "io/anim-install.h"
#include "ui/anim-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (AnimApplication) application = NULL;

  anim_bind_translations ();

  /* The art is painted with Cairo, so GL would only copy it, and is very slow with no GPU. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  application = anim_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
