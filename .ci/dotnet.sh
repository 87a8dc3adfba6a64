# Puts the .NET SDK on PATH, from conda-forge. Steps source this file, after tools.sh.

# NSwag needs ASP.NET's runtime too.
[[ -d $CI_TOOLS/dotnet/lib/dotnet/shared/Microsoft.AspNetCore.App ]] ||
  alone micromamba create -q -y -p "$CI_TOOLS/dotnet" -c conda-forge dotnet-sdk=10 dotnet-aspnetcore=10
export DOTNET_ROOT=$CI_TOOLS/dotnet/lib/dotnet
export PATH=$DOTNET_ROOT:$PATH
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_LTTNG=0
# No build server may outlive the step.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
