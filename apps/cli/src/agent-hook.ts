import "@offshoot/hooks/internal/agent-hook";
